"""Protocol 1. Each op has a module, with its request, its reply and the reference answer."""

from cribbage.notation.house import rules_from
from cribbage.protocol.keys import Json, ProtocolError, brief, read
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.cut import CutRequest
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.game import GameRequest
from cribbage.protocol.ops.legal import LegalRequest
from cribbage.protocol.ops.muggins import MugginsRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.result import ResultRequest
from cribbage.protocol.ops.setup import SetupRequest
from cribbage.protocol.ops.show import ShowRequest
from cribbage.protocol.ops.starters import StartersRequest
from cribbage.protocol.ops.throw import ThrowRequest

OPS: dict[str, type[Request]] = {
    request.op: request
    for request in (
        ShowRequest,
        PegRequest,
        DealRequest,
        GameRequest,
        SetupRequest,
        CutRequest,
        ThrowRequest,
        LegalRequest,
        ResultRequest,
        MugginsRequest,
    )
}
# With those that only carry another op's requests.
REQUESTS = OPS | {StartersRequest.op: StartersRequest}


def read_request(message: Json) -> Request:
    op, rules = message.get("op"), message.get("rules", "six-card")
    if not isinstance(op, str) or op not in REQUESTS:
        raise ProtocolError(f'"op" must be one of {", ".join(OPS)}, not {brief(op)}.')
    rules = rules_from(rules) if isinstance(rules, dict) else str(rules)
    return read(REQUESTS[op], {**message, "rules": rules, "detail": message.get("detail") is True})
