extends: standard
name: generated-1011
core: {shot_clock: 8, timeouts: 4, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: true
  free_throw_rebounds_as_usual: true
  only_clock_ends_break: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [6, 5, 8, 12, 15, 17, 23], contested: [14, 11, 13, 15, 17, 18, 24], foul_up_to: [4, 4, 1, 2, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 5, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 17, foul_up_to: 4}
  rebound: {out_up_to: 6, per_hex: 2, defense_bonus: 3}
  stamina: {effort: 5, fast_break: 7}
  run: {break_factor: 3, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 4, cold_up_to: 2, hot_bonus: 2, hot_from: 18, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 1}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 3, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 2, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 2, modifiers: {roll: rebound, by: opponent, bonus: -4}}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 3, modifiers: {roll: pass, by: this_player, bonus: 2, if: {rhythm: false}}}
  Bench Big: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3, modifiers: {roll: drive, by: this_player, bonus: 2}}
  Player 1: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 2, rebounding: 1, stamina: 1, modifiers: {roll: shot, by: this_player, bonus: 2}}
  Player 2: {speed: 2, finishing: 2, shooting: 1, passing: 0, defense: 1, rebounding: 1, stamina: 2}
offenses:
  Post: {pace: 2}
  Elbow: {pace: 4}
  Five Out: {modifiers: {roll: shot, by: team, reroll: true, if: {three: true}, uses: 1, per: period}}
  Offense 1: {pace: 6, rebounds: -2, hexes: [[12, 2], [11, 13], [9, 9], [12, 10], [14, 4]]}
  Offense 2: {pace: 4, rebounds: -2, ball_handler: 2, hexes: [[10, 6], [12, 14], [11, 13], [13, 5], [13, 3]]}
defenses:
  Man: {pressure: 1, triggers: {when: pass, by: rivals, effects: [{effect: draw, count: 1, coach: own}], per: game}}
  Press: {pressure: 0}
  3-2 Zone: {pressure: 2}
  Defense 1: {style: man, sag: true, pressure: 3, rebounds: 2, triggers: {when: screen, by: rivals, if: {not: {guarded: true}}, modifiers: {roll: shot, by: rivals, bonus: -1, lasts: next_action}, uses: 2, per: possession}}
  Defense 2: {style: zone, anchors: [[11, 5], [13, 13], [12, 6], [14, 2], [14, 6]], pressure: -1, rebounds: -2}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 2}]}
  Deny: {effects: [{effect: read, guess: pass, strength: 6}]}
cards:
  Catch and Shoot: null
  Crossover: null
  Outlet: {copies: 1}
  Step Back: null
  Alley-Oop: null
  Pump Fake: {copies: 4}
  Slash: null
  Second Wind: null
  Block: null
  Take the Charge: null
  Double Team: {copies: 4}
  Card 1: {copies: 1, side: defense, free: true, when: rebound, by: team, effects: [{effect: free_throw, coach: own}]}
  Card 2: {copies: 2, side: offense, when: won_screen, by: team, effects: [{effect: move, from: discards, to: hand, count: 1}]}
  Card 3: {copies: 3, side: offense, effects: [{effect: cut, hexes: 2}, {effect: pass, bonus: 2}, {effect: shoot, bonus: 1}]}
  Card 4: {copies: 2, side: defense, when: won_fake, by: rivals, effects: [{effect: give, statuses: hot, who: ball_defender}]}
  Card 5: {copies: 1, side: offense, effects: [{effect: give, statuses: hot, who: ball_handler}, {effect: pass, bonus: -1}, {effect: drive, reroll: true}, {effect: draw, count: 2, coach: own, if: {all: [{min_break_clock: 3}, {succeeded: true}]}}]}
  Card 6: {copies: 3, side: offense, effects: [{effect: screen, bonus: 0}, {effect: shoot, bonus: 1}]}
  Card 7: {copies: 2, side: offense, free: true, modifiers: {roll: shot, by: anyone, bonus: 3, if: {min_distance: 2}}}
  Card 8: {copies: 3, side: offense, effects: [{effect: pass, bonus: 0}, {effect: shoot, bonus: 3}]}
  Card 9: {copies: 3, side: defense, free: true, when: drive, if: {all: [{on_break: true}, {min_game_clock: 8}]}, modifiers: {roll: drive, bonus: -7}}
  Card 10: {copies: 3, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 4}, {effect: shoot, bonus: 0}]}
  Card 11: {copies: 2, modes: {Mode 1: {side: offense, effects: [{effect: pass, bonus: 1}, {effect: drive, bonus: 0}]}, Mode 2: {side: offense, free: true, effects: [{effect: give, statuses: hot, who: ball_handler}]}}}
  Card 12: {copies: 2, side: defense, effects: [{effect: read, guess: shot, strength: 5}]}
teams:
  Team 1: {roster: [Point Guard, Player 1, Player 2, Small Forward, Bench Big, Center], deck: {Outlet: 2}, offenses: [Five Out, Post], defenses: [3-2 Zone, 2-3 Zone, Man]}
  Team 2: {roster: [Point Guard, Player 2, Bench Wing, Bench Big, Center, Player 1], deck: {Jump the Lane: 0, Chase Down: 4, Card 11: 1, Post Up: 3, Card 6: 4}, offenses: [Elbow, Offense 2]}
  Team 3: {roster: [Point Guard, Bench Guard, Bench Wing, Small Forward, Power Forward, Shooting Guard, Center], deck: {Chase Down: 2}, offenses: [Offense 2], defenses: [Defense 2]}
