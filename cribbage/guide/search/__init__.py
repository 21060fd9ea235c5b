"""What the site's search knows. The ranking itself runs in the browser: see web/search."""
