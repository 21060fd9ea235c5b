// Tells a learner what they keep missing, and offers more of it.

import { SPOTS } from "crib/skills/skills";
import { isMissed, tellWeakSpot, weakSpot } from "crib/skills/standing";
import { triesKept } from "crib/store/tries";
import { h } from "crib/ui/dom";
import { pageLink } from "crib/ui/links";

/** @param {{withOffer?: boolean, among?: number}} [how] with `among`, only if it was missed in that many latest tries */
export function weakSpotNote({ withOffer = true, among = Infinity } = {}) {
  const tries = triesKept();
  const weak = weakSpot(tries);
  if (!weak || !tries.slice(-among).some((each) => isMissed(each, weak.spot))) return null;
  const link = { href: pageLink("learn/drills/again", {}) };
  const offer = withOffer && h("a", link, `Practise ${SPOTS[weak.spot].name}`);
  return h("p", { class: "weak-spot verdict" }, tellWeakSpot(weak), " ", offer);
}
