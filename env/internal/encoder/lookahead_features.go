package encoder

import "github.com/halfcourt-rl/halfcourt/env/rules"

// These structs are the layout of version 1, which the lookahead network reads. No feature belongs to the
// name or the place of a card, a player or a Scheme, so the layout is the same under every ruleset.

// threatFeatures sum up what the offense can do from a board.
type threatFeatures struct {
	Shot           float32 `doc:"expected points of the holder's shot"`
	Guarded        float32 `doc:"1 if the holder is Guarded"`
	Covered        float32 `doc:"1 if a shot Read would count against the holder"`
	Distance       float32 `doc:"the holder's distance to the basket / 4"`
	PassShot       float32 `doc:"the best of a pass's chance x the receiver's shot"`
	SecondPassShot float32 `doc:"the second best of those"`
	FreeShot       float32 `doc:"the best of those for a receiver whom no shot Read would hinder"`
	CutShot        float32 `doc:"the best of a pass's chance x a teammate's shot after a clear run"`
	Drive          float32 `doc:"chance that a drive gets by"`
	DriveShot      float32 `doc:"that chance x the shot after the drive"`
	DribbleShot    float32 `doc:"the best shot after a dribble"`
	Screen         float32 `doc:"2 x the best chance of a screen"`
	Open           float32 `doc:"teammates who are not Guarded / 2"`
	Spacing        float32 `doc:"the attackers' distances to the basket, in sum / 20"`
	Packing        float32 `doc:"the defenders' distances to the basket, in sum / 20"`
	ReboundEdge    float32 `doc:"the offense's edge on a rebound at the basket / 8, within ±2"`
	DefendersBack  float32 `doc:"defenders nearer the basket than the ball / 4"`
	BreakSlack     float32 `doc:"at the call and on a break: hexes that the holder could run beyond the rim and still shoot / 6, within ±2"`
}

// cardTally describes some cards. Its fields are counts, or sums over the cards' effects.
type cardTally struct {
	Offensive float32    `doc:"offensive cards / 4"`
	Shots     float32    `doc:"cards that shoot / 2"`
	PassShots float32    `doc:"cards that pass and shoot / 2"`
	RunShots  float32    `doc:"cards that run a teammate and shoot / 2"`
	OwnShots  float32    `doc:"cards that carry the ball and shoot / 2"`
	RunPasses float32    `doc:"cards that run a teammate and pass / 2"`
	Carries   float32    `doc:"cards that carry the ball / 2"`
	Beats     float32    `doc:"cards that may leave a defender Beaten / 2"`
	Bonus     float32    `doc:"positive bonuses of offensive cards / 8"`
	Defensive float32    `doc:"defensive cards / 4"`
	Hinders   [3]float32 `each:"shot,pass,move" doc:"strength of the Reads / 16"`
	Punishes  float32    `doc:"Reads that make a failure a turnover / 2"`
	Steals    float32    `doc:"cards that try a steal / 2"`
	Helps     float32    `doc:"cards that run a defender / 2"`
}

type ratingFeatures struct {
	Speed      float32 `doc:"rating / 4"`
	Finishing  float32 `doc:"rating / 4"`
	Shooting   float32 `doc:"rating / 4"`
	Passing    float32 `doc:"rating / 4"`
	Defense    float32 `doc:"rating / 4"`
	Rebounding float32 `doc:"rating / 4"`
	Stamina    float32 `doc:"rating / 4"`
	Form       float32 `doc:"what Statuses add to the player's shots / 4, within ±2"`
}

type schemeFeatures struct {
	Pace     float32 `doc:"the Offensive Scheme's Pace / 5"`
	Zone     float32 `doc:"1 if the Defensive Scheme is a zone"`
	Sag      float32 `doc:"1 if it sags"`
	Pressure float32 `doc:"its pressure / 4, within ±2"`
}

type teamFeatures struct {
	schemeFeatures
	Spacing         float32 `doc:"the Offensive Scheme's distances to the basket, in sum / 20"`
	Packing         float32 `doc:"a zone's distances to the basket, in sum / 20"`
	OffenseRebounds float32 `doc:"the Offensive Scheme's modifier / 4, within ±2"`
	DefenseRebounds float32 `doc:"the Defensive Scheme's modifier / 4, within ±2"`
	Mean            ratingFeatures
}

type mateFeatures struct {
	Distance float32 `doc:"distance to the basket / 4"`
	ToBall   float32 `doc:"distance to the ball / 4"`
	Guarded  float32 `doc:"1 if Guarded"`
	Covered  float32 `doc:"1 if a shot Read would count"`
	Shot     float32 `doc:"expected points of a shot from here"`
	PassRisk float32 `doc:"3 x the chance that a pass to this player fails"`
	CutShot  float32 `doc:"expected points of a shot after a clear run at the basket"`
}

type markerFeatures struct {
	Distance float32 `doc:"distance to the basket / 4"`
	ToBall   float32 `doc:"distance to the ball / 4"`
	Beaten   float32 `doc:"1 if Beaten"`
	Defense  float32 `doc:"defense / 4"`
}

type numberFeatures struct {
	ShotClock  float32    `doc:"the full Shot Clock / 16"`
	HandSize   float32    `doc:"a full hand / 16"`
	Period     float32    `doc:"a period's seconds / 192"`
	Shots      [3]float32 `each:"1,3,4" doc:"expected points of an unrated Open shot from that distance / 2"`
	BasketStop float32    `doc:"1 if a basket is a Dead Ball"`
}

// bestFeatures are taken over the rows of all the viewer's legal cards and Fundamentals. They are 0 without any.
type bestFeatures struct {
	Shot   float32 `doc:"on offense: the highest shot, at least -2"`
	Threat float32 `doc:"on offense: the highest threat less half of bad_pass and bad_move, at least -2"`
	Steal  float32 `doc:"on defense: the highest steal"`
	Relief float32 `doc:"on defense: the most by which threat falls"`
}

// stateFeatures are the observation.
type stateFeatures struct {
	Clock clockFeatures
	// Next is the board on which the offense will next act if the defense does nothing in the open.
	Next   threatFeatures
	Ball   placeFeatures
	Holder ratingFeatures
	// Mate holds the holder's teammates, nearest the basket first, and Marker the defenders, nearest the ball first.
	Mate   [rules.OnCourt - 1]mateFeatures
	Marker [rules.OnCourt]markerFeatures
	Team   [2]teamFeatures `each:"own,rival"`
	// Cards holds the rival's expected hand, from the cards that have not been seen.
	Cards [2]cardTally `each:"own,rival"`
	Rules numberFeatures
	Best  bestFeatures
	// The rest is 0 for the standard game's cards and numbers.
	Books    [2]bookFeatures `each:"own,rival"`
	Reaction float32         `doc:"4 x the guessed points of the viewer's face-down reaction"`
	Waiting  float32         `doc:"Free Throws that wait for a Timeout / 2"`
	House    houseFeatures
}

// bookFeatures tell of a coach's abilities and bookkeeping. Their points are guesses made from the ruleset.
type bookFeatures struct {
	Reacting  float32 `doc:"1 if a reaction lies face down"`
	Running   float32 `doc:"4 x the points of the modifiers and triggers that have been started"`
	Abilities float32 `doc:"4 x the points a Possession of the abilities in play"`
	Statuses  float32 `doc:"4 x the points a Possession of the designer's Statuses on court"`
	Cards     float32 `doc:"2 x the points of the bookkeeping in the hand; for the rival, the expected hand"`
	Free      float32 `doc:"free cards in that hand / 2"`
	Reactions float32 `doc:"reactions in that hand / 2"`
}

// houseFeatures are differences from the standard ruleset.
type houseFeatures struct {
	Contested    float32    `doc:"the number for a Contested shot at the rim / 4"`
	Interception float32    `doc:"the faces on which a failed pass is stolen / 8"`
	Rebound      float32    `doc:"the defense's bonus on rebounds / 4"`
	Tiring       float32    `doc:"the stamina number of a Fast Break x the Tired penalty / 16"`
	Rhythm       float32    `doc:"the Rhythm bonus / 2"`
	Set          float32    `doc:"the strength of a Set defense / 2"`
	Reads        [3]float32 `each:"shot,pass,move" doc:"the strongest Fundamental Read / 4"`
	KeepsRead    float32    `doc:"1 if a Timeout leaves the Read"`
	KeepsBreak   float32    `doc:"1 if only its clock ends a break"`
	Rearranges   float32    `doc:"1 if a Timeout rearranges the teams"`
}

// cardFeatures come from the Profile of a card or a Fundamental.
type cardFeatures struct {
	Spends   float32    `doc:"1 if it spends a card"`
	Rolls    [3]float32 `each:"shot,pass,move" doc:"its rolls that a Read of that guess hinders, at most 2"`
	Bonus    float32    `doc:"its bonuses / 5, within ±2"`
	Runs     float32    `doc:"its runs off the ball, at most 2"`
	Clears   float32    `doc:"Statuses that it clears / 2, at most 2"`
	Hinders  [3]float32 `each:"shot,pass,move" doc:"strength of its Reads / 5"`
	Punishes float32    `doc:"1 if it makes a failure a turnover"`
	Rebound  float32    `doc:"what it adds to the defense's rebound / 10, within ±2"`
}

// rowFeatures tell about one legal action.
type rowFeatures struct {
	Kind    [9]float32 `each:"break,timeout,substitute,offense,defense,reshuffle,draw,redraw,done" doc:"1 for that kind of action; a reset counts as done"`
	Card    cardFeatures
	BadPass float32 `doc:"4 x the chance that it fails at a pass"`
	BadMove float32 `doc:"2 x the chance that it fails at a drive, screen or fake"`
	Foul    float32 `doc:"2 x the chance of a foul by the defense, at most 2"`
	Steal   float32 `doc:"4 x the chance that its steal works"`
	Shot    float32 `doc:"2 x its expected points less 1, at most 4; 0 without a shot"`
	Three   float32 `doc:"1 if its shot is for three or more"`
	Covered float32 `doc:"1 if a shot Read would count against its shot"`
	Beaten  float32 `doc:"defenders whom it leaves Beaten, less those who are now, within ±2"`
	// Change is from next to the board that the action leads to, doubled. For a Scheme it is between the two set-ups.
	Change threatFeatures
	Threat float32 `doc:"2 x the best of shot, pass_shot and drive_shot on that board less 1, at most 4; 0 without one"`
	// The target is the teammate or defender whom a card picks, or the slot of a Substitution.
	TargetDistance float32 `doc:"the target's distance to the basket / 4; in upkeep, in the Offensive Scheme"`
	TargetRole     float32 `doc:"the target's shot if attacking, else the shot of that slot's attacker; in upkeep, 1 for the Ball Handler"`
	TargetMoves    float32 `doc:"hexes that the target moves / 4"`
	Gain           ratingFeatures
	Scheme         schemeFeatures
	Copies         float32 `doc:"its further copies in the hand / 2"`
	// The rest is 0 for the standard game's cards.
	Free     float32    `doc:"1 if the coach acts again after it"`
	Lays     float32    `doc:"1 if it lays a reaction"`
	Cards    [2]float32 `each:"own,rival" doc:"cards that it brings to that hand / 2"`
	Seconds  float32    `doc:"seconds that it gives the offense / 2"`
	Pressing float32    `doc:"on defense: 1 if that leaves the offense no Action, 1/2 if one"`
	Form     float32    `doc:"4 x the guessed points of the Statuses that it gives and clears"`
	Running  float32    `doc:"4 x the guessed points of what it starts or lays; for a Substitution or a Scheme, of the change in abilities"`
	Risk     float32    `doc:"4 x the guessed points of what it does after a failed roll"`
	Awarded  float32    `doc:"2 x the expected points of the Free Throws that it awards"`
	Books    float32    `doc:"4 x the guessed points of all those, in sum"`
	// These tell of the rival whom it picks.
	RivalOnBall   float32 `doc:"1 if that player has the ball, or is next to it"`
	RivalDistance float32 `doc:"that player's distance to the basket / 4"`
	RivalThreat   float32 `doc:"that player's shot if attacking, else defense / 4"`
	OpenRead      float32 `doc:"1 if it plays a Read face up"`
	Rerolls       float32 `doc:"1 if it gives one of its rolls a re-roll"`
}
