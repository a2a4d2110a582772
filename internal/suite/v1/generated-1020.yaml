extends: standard
name: generated-1020
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  period_start_is_dead_ball: false
  fouls_reset_each_period: false
  timeout_rearranges: true
  timeout_before_free_throws: true
  repeated_timeouts: true
  timeout_keeps_read: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 5, 8, 12, 15, 17, 23], contested: [11, 11, 13, 14, 17, 18, 24], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 5, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 3, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 3, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 4, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 0}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 3, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 5}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
offenses:
  Post: {pace: 4}
  Spread: {pace: 3, modifiers: {roll: shot, by: team, bonus: 1}}
  Elbow: {pace: 2, rebounds: 1}
  Five Out: {modifiers: {roll: pass, by: team, bonus: 3, if: {max_slot: 2}}}
  Offense 1: {pace: 6, rebounds: 3, hexes: [[10, 2], [13, 15], [9, 11], [14, 12], [12, 10]]}
  Offense 2: {pace: 2, rebounds: 2, ball_handler: 2, hexes: [[10, 10], [10, 2], [11, 9], [13, 1], [12, 6]], modifiers: {roll: rebound, by: team, bonus: 4}}
defenses:
  2-3 Zone: null
  3-2 Zone: null
  Man: {modifiers: {roll: any, by: rivals, bonus: -2}}
  Defense 1: {style: zone, anchors: [[12, 8], [14, 16], [14, 12], [12, 6], [13, 7]], pressure: 3, rebounds: 2}
cards:
  Catch and Shoot: null
  Pick and Roll: null
  Crossover: null
  Outlet: null
  Step Back: null
  Alley-Oop: null
  Post Up: null
  Pump Fake: null
  Slash: null
  Second Wind: null
  Block: null
  Jump the Lane: null
  Take the Charge: null
  Double Team: null
  Chase Down: null
  Card 1: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 10}], modifiers: {roll: drive, by: rivals, bonus: -2, if: {all: [{who: anyone, status: cold}]}, uses: 1}}
  Card 2: {copies: 1, side: defense, effects: [{effect: draw, count: 1, coach: own}]}
  Card 3: {copies: 2, side: defense, effects: [{effect: read, guess: move, strength: 5}, {effect: read, guess: shot, strength: 6}]}
  Card 4: {copies: 1, side: defense, needs: {defender_off_ball: true}, effects: [{effect: help, to: ball}, {effect: read, guess: shot, strength: 3, rebound: 6}, {effect: discard, count: 1, coach: rival, if: {not: {all: [{who: anyone, is: ball_handler}]}}}]}
  Card 5: {copies: 1, side: offense, needs: {teammate_reaches_rim: true}, effects: [{effect: discard, count: 2, coach: own}, {effect: cut}, {effect: pass, bonus: -1, to: second}]}
  Card 6: {copies: 2, side: offense, free: true, effects: [{effect: give, statuses: cold, who: ball_defender}]}
  Card 7: {copies: 2, side: offense, effects: [{effect: pass, bonus: -1}, {effect: cut}, {effect: pass}]}
  Card 8: {copies: 2, side: offense, needs: {all: [{any: [{player: [Bench Wing, Point Guard, Bench Guard]}, {status: hot}]}]}, effects: [{effect: pass, bonus: 4}], triggers: {when: make, by: team, effects: [{effect: clock, seconds: 1, clock: shot}], lasts: possession, uses: 1}}
  Card 9: {copies: 3, side: defense, effects: [{effect: clock, seconds: -2, clock: game}]}
  Card 10: {copies: 2, side: offense, free: true, modifiers: {roll: shot, by: anyone, bonus: 4, uses: 1}}
  Card 11: {copies: 2, side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 3}]}
  Card 12: {copies: 3, side: offense, free: true, when: failed_pass, by: team, if: {not: {player: [Power Forward, Small Forward, Bench Wing]}}, effects: [{effect: give, statuses: tired, who: ball_defender}]}
  Card 13: {copies: 3, side: defense, needs: {defender_off_ball: true}, effects: [{effect: help}, {effect: read, guess: pass, strength: 2}]}
  Card 14: {copies: 3, side: offense, needs: {all: [{three: true}]}, effects: [{effect: dribble}, {effect: pass}]}
teams:
  Team 1: {roster: [Point Guard, Bench Guard, Bench Wing, Center, Bench Big, Small Forward], deck: {Card 5: 2, Card 11: 0, Card 4: 4}, defenses: [Press, Man, Defense 1], modifiers: {roll: pass, by: rivals, bonus: -2, if: {all: [{who: actor, status: hot}]}}}
  Team 2: {roster: [Shooting Guard, Bench Wing, Power Forward, Center, Bench Big], deck: {Card 2: 3}, defenses: [Press]}
  Team 3: {roster: [Point Guard, Shooting Guard, Power Forward, Bench Big, Center, Bench Wing, Bench Guard, Small Forward], deck: {Card 10: 1, Card 12: 3, Card 4: 2, Card 1: 2, Card 13: 1, Card 7: 0}, defenses: [Defense 1, Press]}
