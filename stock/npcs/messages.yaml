guard.bars: "{Who} bars your way."
