"""The handshake."""

from typing import Annotated

from msgspec import Struct

from cribbage.protocol.keys import means

PROTOCOL = 1


class HelloRequest(Struct, frozen=True, tag_field="op", tag="hello"):
    """What the adapter can do. This is always the first request."""

    protocol: Annotated[int, means("The protocol that the verifier speaks: 1.")]


class HelloReply(Struct, frozen=True, omit_defaults=True):
    protocol: Annotated[int, means("1.")]
    name: Annotated[str, means("Your program's name, for reports.")]
    ops: Annotated[
        tuple[str, ...], means("The ops that you answer. Cases for the others are skipped.")
    ]
    version: Annotated[str, means("Your program's version.")] = ""
    rules: Annotated[
        tuple[str, ...], means('The rule sets that you play. The default is `["six-card"]`.')
    ] = ("six-card",)
    thirty_one: Annotated[
        int, means("What your `peg` pays for 31 if your game loop pays the rest: 2, 1 or 0.")
    ] = 2
    house_rules: Annotated[
        bool, means("True if you can play any rule set that is sent to you as an object.")
    ] = False
    every_starter: Annotated[
        bool, means("True if you answer `starters`, which makes `--exhaustive` far quicker.")
    ] = False
    last_card: Annotated[
        bool, means("True if your `peg` pays for last card when the pile is the whole play.")
    ] = False
