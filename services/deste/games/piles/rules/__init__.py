"""The rules of Piles. `laws` and `public` hold no hidden card; the other modules do."""
