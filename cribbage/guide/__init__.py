"""The guide, as a Sphinx extension: `cribbage.guide.extension`."""
