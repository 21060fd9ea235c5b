"""Writes the next bank from the recipes: python -m cribbage.classroom.dealing TOPIC..."""

import click

from cribbage.classroom.bank import BankError
from cribbage.classroom.dealing.dealer import add_bank
from cribbage.classroom.dealing.recipes import RECIPES


@click.command()
@click.argument("topics", nargs=-1, required=True, type=click.Choice(list(RECIPES)))
def main(topics: tuple[str, ...]) -> None:
    """Add a bank that holds these topics."""
    try:
        click.echo(f"Wrote {add_bank({name: RECIPES[name] for name in topics})}.")
    except BankError as error:
        raise click.UsageError(str(error)) from None


main()
