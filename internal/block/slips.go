package block

// These hold the fixes for words that a designer is likely to try, and that no near spelling would lead away from.

var conditionSlips = map[string]string{
	"made": "for a make write succeeded: true", "missed": "for a miss write succeeded: false", "failed": "write succeeded: false",
	"fast_break": "write on_break: true", "defending": "write attacking: false", "on_defense": "write attacking: false", "on_offense": "write attacking: true",
	"open": "write not: {guarded: true}", "contested": "write guarded: true", "tied": "write lead: 0",
	"against": "write rival_scheme: NAME, or zone: true", "or": "write any: [{...}, {...}]", "and": "write the keys side by side, or all: [{...}, {...}]",
	"hot": "write status: hot", "cold": "write status: cold", "tired": "write status: tired", "beaten": "write who: rivals, status: beaten",
}

var eventSlips = map[string]string{
	"made_shot": "write make", "score": "write make", "basket": "write make", "missed_shot": "write miss",
	"offensive_rebound": "write when: rebound, if: {attacking: true}", "defensive_rebound": "write when: rebound, if: {attacking: false}",
	"substitution": "write enters", "end_of_possession": "write possession_end", "end_of_period": "write period_end",
	"possession": "write possession_end", "period": "write period_start or period_end",
}

var rollSlips = map[string]string{"three": "write roll: shot, if: {three: true}", "move": "write [drive, screen, fake]", "reach": "write steal"}

var whoSlips = map[string]string{
	"shooter": "write ball_handler", "passer": "write actor, or after a card's pass teammate", "screener": "write actor, or on a card teammate",
	"self": "write this_player", "rival": "write rivals for all five, chosen_rival for one that the coach picks, or opponent",
}
