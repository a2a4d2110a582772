package encoder

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// These structs are the layout of the observations. They hold only float32s, so an encoder writes
// them straight into the caller's buffer, and the names and meanings in the spec come from their tags.
// They are frozen: a new feature goes in a new version. "Own" is the viewer's side.

const actionsLeftSteps = 9

type clockFeatures struct {
	Phase         [5]float32                `each:"offense,defense,break_call,dead_ball,timeout" doc:"1 in that phase"`
	Attacking     float32                   `doc:"1 if the viewer is in Possession"`
	OnBreak       float32                   `doc:"1 during a Fast Break"`
	BreakClock    float32                   `doc:"break clock / 5"`
	ShotClock     float32                   `doc:"Shot Clock / its full length"`
	ActionsLeft   [actionsLeftSteps]float32 `each:"0,1,2,3,4,5,6,7,8" doc:"1 at the offense's Actions before a clock ends (8: or more)"`
	PeriodLeft    float32                   `doc:"game clock / a period, at most 1"`
	PeriodEnding  float32                   `doc:"rises from 0 to 1 over a period's last 16 seconds"`
	GameLeft      float32                   `doc:"seconds left / regulation time, at most 1"`
	GameEnding    float32                   `doc:"rises from 0 to 1 over the game's last 24 seconds"`
	Lead          float32                   `doc:"own lead / 10, within ±4"`
	LateLead      float32                   `doc:"game_ending x (own lead / 3, within ±2)"`
	Outlook       float32                   `doc:"the lead weighed against the time left, within ±1"`
	Timeouts      [2]float32                `each:"own,rival" doc:"Timeouts left / 2, at most 4"`
	Fouls         [2]float32                `each:"own,rival" doc:"team fouls / those that bring the bonus, at most 1"`
	Bonus         [2]float32                `each:"own,rival" doc:"1 if that team's next common foul gives Free Throws"`
	HandSize      [2]float32                `each:"own,rival" doc:"cards in hand / a full hand"`
	DeckSize      float32                   `doc:"own deck / its full size"`
	Pace          float32                   `doc:"Pace of the viewer's Offensive Scheme / 5"`
	Rhythm        float32                   `doc:"1 if the offense has Rhythm"`
	Set           float32                   `doc:"1 if the defense is Set"`
	ReadDown      float32                   `doc:"1 if a Read lies face down"`
	CalledTimeout float32                   `doc:"1 if the viewer has called a Timeout in this stoppage"`
	UpkeepDone    [6]float32                `each:"substitute,offense,defense,reshuffle,draw,redraw" doc:"1 if the mover has used that item in this upkeep"`
}

// placeFeatures are seen by the coach in Possession.
type placeFeatures struct {
	Column   float32 `doc:"(column - 11) / 4, as the offense sees it"`
	Row      float32 `doc:"(row - 8) / 8, as the offense sees it"`
	Distance float32 `doc:"distance to the attacked basket / 4"`
	AtRim    float32 `doc:"1 at distance 0-1"`
}

type ballFeatures struct {
	placeFeatures
	Band          [rules.ShotDistances]float32 `each:"0,1,2,3,4,5,6" doc:"1 at the holder's distance (6: or more)"`
	Guarded       float32                      `doc:"1 if the holder is Guarded"`
	Free          float32                      `doc:"1 if no defender is near enough for a shot Read to count"`
	Shot          float32                      `doc:"expected points of a shot now"`
	Drive         float32                      `doc:"chance that a drive gets by"`
	DriveShot     float32                      `doc:"expected points of a shot after that drive"`
	Dribble       [hex.Directions]float32      `each:"n,ne,se,s,sw,nw" doc:"expected points of a shot after that dribble; 0 if shut"`
	BestPassShot  float32                      `doc:"the highest pass_shot of a teammate"`
	BestCutShot   float32                      `doc:"the highest cut_shot of a teammate"`
	ReboundEdge   float32                      `doc:"the offense's edge on a rebound at the basket / 10, within ±4"`
	DefendersBack float32                      `doc:"defenders nearer the basket than the ball / 5"`
	BreakSlack    float32                      `doc:"at the call and on a break: hexes that the holder could run beyond the rim and still shoot / 6, within ±2"`
}

type attackerFeatures struct {
	placeFeatures
	Ball     float32 `doc:"1 for the holder"`
	Guarded  float32 `doc:"1 if Guarded"`
	Free     float32 `doc:"1 if no defender is near enough for a shot Read to count"`
	Shot     float32 `doc:"expected points of a shot from here"`
	PassRisk float32 `doc:"3 x the chance that a pass to this player fails"`
	PassShot float32 `doc:"chance of that pass x shot"`
	CutShot  float32 `doc:"expected points of a shot after a clear run at the basket"`
	Screen   float32 `doc:"2 x the chance that this player's screen works"`
	attackerTraits
}

type attackerTraits struct {
	Tired      float32 `doc:"1 if Tired"`
	Touch      float32 `doc:"1 if Hot, -1 if Cold"`
	Speed      float32 `doc:"speed / 4"`
	Shooting   float32 `doc:"shooting / 4"`
	Rebounding float32 `doc:"rebounding / 4"`
}

type defenderFeatures struct {
	placeFeatures
	ToBall float32 `doc:"distance to the ball / 4"`
	OnBall float32 `doc:"1 if next to the ball"`
	Steal  float32 `doc:"4 x the chance of a steal by a plain reach"`
	defenderTraits
}

type defenderTraits struct {
	Beaten  float32 `doc:"1 if Beaten"`
	Tired   float32 `doc:"1 if Tired"`
	Touch   float32 `doc:"1 if Hot, -1 if Cold"`
	Defense float32 `doc:"defense / 4"`
}

// boardFeatures open the flat observation; the parts that depend on the ruleset follow.
type boardFeatures struct {
	Clock clockFeatures
	courtFeatures
}

type courtFeatures struct {
	Ball     ballFeatures
	Attacker [rules.OnCourt]attackerFeatures
	Defender [rules.OnCourt]defenderFeatures
}

// playerFeatures are one row of the players tensor.
type playerFeatures struct {
	Column     float32 `doc:"column / 14, as the viewer sees it"`
	Row        float32 `doc:"row / 16, as the viewer sees it"`
	Ball       float32 `doc:"1 for the holder"`
	Tired      float32 `doc:"1 if Tired"`
	Cold       float32 `doc:"1 if Cold"`
	Hot        float32 `doc:"1 if Hot"`
	Beaten     float32 `doc:"1 if Beaten"`
	Place      float32 `doc:"place in the roster, from 0, / 15"`
	Speed      float32 `doc:"rating / 10"`
	Finishing  float32 `doc:"rating / 10"`
	Shooting   float32 `doc:"rating / 10"`
	Passing    float32 `doc:"rating / 10"`
	Defense    float32 `doc:"rating / 10"`
	Rebounding float32 `doc:"rating / 10"`
	Stamina    float32 `doc:"rating / 10"`
	Shot       float32 `doc:"for an attacker, expected points of a shot from here / 4"`
	Pass       float32 `doc:"for an attacker, the chance that a pass to this player arrives"`
}

const planeSize = hex.Rows * hex.Columns

type plane [planeSize]float32

// courtPlanes are the court tensor, seen by the viewer, who attacks to the right.
type courtPlanes struct {
	Hexes   plane `doc:"1 on the 128 cells that are hexes"`
	Own     plane `doc:"1 under each of the viewer's players"`
	Rival   plane `doc:"1 under each of the rival's players"`
	Ball    plane `doc:"1 under the holder"`
	Tired   plane `doc:"1 under each Tired player"`
	Beaten  plane `doc:"1 under each Beaten defender"`
	Guarded plane `doc:"1 next to each un-Beaten defender"`
	Points  plane `doc:"points of the offense's shot from this hex / 4"`
}
