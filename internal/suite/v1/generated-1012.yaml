extends: standard
name: generated-1012
core: {shot_clock: 8, timeouts: 3, hand_size: 11, bonus_fouls: 5}
periods: {count: 4, seconds: 69}
switches:
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  fouls_reset_each_period: true
  repeated_timeouts: true
  timeout_renews_upkeep: false
  free_throw_rebounds_as_usual: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [4, 4, 7, 11, 14, 16, 22], contested: [10, 12, 12, 13, 18, 17, 22], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 3, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 8, foul_up_to: 1, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 6}
  rebound: {out_up_to: 1, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 9, fast_break: 10}
  run: {break_factor: 1, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 2, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 4, set_strength: 2}
custom_statuses:
  Status 1: {modifiers: {roll: shot, by: this_player, bonus: -1, if: {at_rim: true}}, triggers: {when: drive, by: this_player, modifiers: {roll: free_throw, by: this_player, bonus: 6}, per: possession}, until: [completed_pass]}
  Status 2: {modifiers: {roll: drive, by: teammates, bonus: -2, if: {player: [Player 5, Player 1, Bench Guard]}}}
players:
  Point Guard: {speed: 3, finishing: 2, shooting: 1, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 1, passing: 2, defense: 2, rebounding: 1, stamina: 0}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 3, rebounding: 4, stamina: 2}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 1: {speed: 3, finishing: 1, shooting: 1, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Player 2: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 0, rebounding: 1, stamina: 0}
  Player 3: {speed: 2, finishing: 3, shooting: 1, passing: 1, defense: 2, rebounding: 0, stamina: 2}
  Player 4: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 3}
  Player 5: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 5, rebounding: 3, stamina: 0}
  Player 6: {speed: 2, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 1, triggers: {when: won_drive, by: this_player, if: {on_break: true}, modifiers: {roll: shot, by: this_player, points: 1, uses: 1}, per: possession}}
  Player 7: {speed: 2, finishing: 2, shooting: 1, passing: 0, defense: 2, rebounding: 1, stamina: 3}
  Player 8: {speed: 2, finishing: 0, shooting: 0, passing: 1, defense: 1, rebounding: 3, stamina: 3}
  Player 9: {speed: 2, finishing: 1, shooting: 2, passing: 4, defense: 2, rebounding: 0, stamina: 2}
  Player 10: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Player 11: {speed: 2, finishing: 1, shooting: 2, passing: 0, defense: 2, rebounding: 1, stamina: 2}
  Player 12: {speed: 2, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 1, stamina: 3}
offenses:
  Post: {pace: 2, modifiers: {roll: steal, by: rivals, bonus: -4}}
  Spread: {rebounds: 0}
  Five Out: {pace: 2, modifiers: {roll: rebound, by: team, bonus: 2, uses: 2, per: possession}}
  Offense 1: {pace: 3, rebounds: -2, ball_handler: 3, hexes: [[12, 2], [14, 0], [10, 6], [11, 11], [14, 14]]}
  Offense 2: {pace: 3, rebounds: -2, hexes: [[9, 7], [13, 15], [12, 14], [14, 12], [13, 11]]}
defenses:
  Press: null
  3-2 Zone: {rebounds: -2}
  Defense 1: {style: man, sag: false, pressure: 0, rebounds: -1}
  Defense 2: {style: zone, anchors: [[12, 14], [12, 10], [13, 11], [11, 5], [13, 9]], pressure: 0, rebounds: 2, triggers: {when: won_fake, by: rivals, effects: [{effect: give, statuses: beaten, who: ball_defender}], uses: 2, per: period}}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 5}]}
  Deny: {effects: [{effect: read, guess: pass, strength: 3}]}
cards:
  Catch and Shoot: {copies: 4}
  Step Back: {copies: 4}
  Alley-Oop: null
  Slash: null
  Block: null
  Jump the Lane: {copies: 2}
  Take the Charge: null
  Double Team: {copies: 1}
  Chase Down: null
  Card 1: {copies: 3, modes: {Mode 1: {side: defense, effects: [{effect: read, guess: move, strength: 7, charges: true}], triggers: {when: won_drive, by: rivals, effects: [{effect: clock, seconds: -2, clock: shot}], lasts: action, uses: 1}}, Mode 2: {side: defense, needs: {defender_within: 1}, effects: [{effect: steal, bonus: 3, safe: false}]}}}
  Card 2: {copies: 3, side: defense, effects: [{effect: read, guess: pass, strength: 5, intercepts: true}]}
  Card 3: {copies: 3, side: offense, modifiers: {roll: shot, by: team, points: 1, lasts: next_action, uses: 1}}
  Card 4: {copies: 2, side: offense, needs: {guarded: true}, effects: [{effect: fake, bonus: 3}]}
  Card 5: {copies: 1, side: offense, effects: [{effect: pass, bonus: 4, reroll: true}, {effect: screen, bonus: 2}]}
  Card 6: {copies: 1, side: defense, when: catch, by: rivals, if: {on_break: true}, effects: [{effect: discard, count: 1, coach: rival}]}
  Card 7: {copies: 2, side: offense, effects: [{effect: pass, bonus: 1, reroll: true}, {effect: shoot, bonus: 0}]}
  Card 8: {copies: 2, side: defense, effects: [{effect: read, guess: move, strength: 3, charges: true}, {effect: read, guess: pass, strength: 6}]}
  Card 9: {copies: 3, side: offense, effects: [{effect: screen}, {effect: cut}, {effect: pass}]}
teams:
  Team 1: {roster: [Player 9, Shooting Guard, Power Forward, Center, Player 8], deck: {Card 7: 1, Card 9: 0, Outlet: 2, Jump the Lane: 4, Card 5: 0}, offenses: [Spread, Offense 1], defenses: [3-2 Zone, 2-3 Zone]}
  Team 2: {roster: [Player 2, Player 7, Player 3, Player 4, Player 8, Power Forward], deck: {Pump Fake: 2, Card 8: 2, Card 4: 0}, defenses: [Man, 3-2 Zone]}
  Team 3: {roster: [Player 6, Bench Wing, Small Forward, Player 12, Player 4, Point Guard], deck: {Post Up: 2}, defenses: [Defense 2, 2-3 Zone, Man]}
