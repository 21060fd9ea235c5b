from cribbage.cli import main

main()
