"""The rules of Pişti. `laws` and `public` hold no hidden card; the other modules do."""
