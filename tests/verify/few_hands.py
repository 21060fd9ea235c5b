"""The cribbage command, with --exhaustive cut short: few_hands.py START:STOP:STEP verify ..."""

import sys
from itertools import islice

from cribbage.cli import main
from cribbage.verify import sweep

places = [int(each) if each else None for each in sys.argv.pop(1).split(":")]
all_hands = sweep.all_hands
sweep.all_hands = lambda: islice(all_hands(), *places)
main()
