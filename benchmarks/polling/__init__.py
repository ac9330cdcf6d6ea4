"""What polling costs and how live it feels, beside an empty Flask route and boardgame.io."""
