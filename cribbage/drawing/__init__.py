"""Cards and the pegboard as SVG. The guide, the reports and the worksheets share them."""
