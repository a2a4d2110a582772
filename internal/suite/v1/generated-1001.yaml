extends: standard
name: generated-1001
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  fouls_reset_each_period: true
  timeout_rearranges: false
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [6, 6, 9, 13, 16, 18, 24], contested: [12, 12, 14, 16, 18, 19, 25], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 1, help: 2}
statuses: {tired_penalty: 3, cold_penalty: 2, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
custom_statuses:
  Status 1: {modifiers: {roll: steal, by: this_player, bonus: -4, if: {all: [{who: this_player, min_to_ball: 3}]}, uses: 2, per: period}, triggers: {when: failed_screen, by: this_player, effects: [{effect: move, from: discards, to: deck, count: 2}], per: game}, until: [make]}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 3, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 2, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 1, shooting: 1, passing: 0, defense: 3, rebounding: 3, stamina: 1, modifiers: {roll: loose_ball, by: this_player, bonus: 3, if: {attacking: false}}}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 2, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3, modifiers: {roll: shot, by: rivals, bonus: -1, if: {max_hand: 5}, uses: 2, per: period}}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
offenses:
  Elbow: {triggers: {when: made_free_throw, by: team, effects: [{effect: give, statuses: hot, who: ball_handler}], uses: 1, per: possession}}
  Offense 1: {pace: 6, rebounds: 0, hexes: [[9, 5], [12, 0], [14, 16], [14, 0], [14, 12]]}
  Offense 2: {pace: 3, rebounds: 2, hexes: [[11, 3], [14, 16], [11, 7], [13, 1], [14, 14]]}
defenses:
  Press: {triggers: {when: make, by: rivals, effects: [{effect: give, statuses: Status 1, who: ball_handler}], uses: 2, per: possession}}
  3-2 Zone: {modifiers: {roll: fake, by: rivals, bonus: -1, if: {status: hot}, uses: 1, per: game}}
  Defense 1: {style: zone, anchors: [[10, 4], [11, 5], [12, 6], [13, 5], [14, 10]], pressure: 1, rebounds: 0, modifiers: {roll: steal, by: team, bonus: 2}}
  Defense 2: {style: zone, anchors: [[10, 10], [13, 15], [12, 12], [11, 5], [13, 9]], pressure: 0, rebounds: 2}
fundamentals:
  Deny: {effects: [{effect: read, guess: pass, strength: 6}]}
cards:
  Second Wind: {copies: 4}
  Block: {copies: 4}
  Box Out: null
  Card 1: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 10, rebound: 10}]}
  Card 2: {copies: 3, side: offense, free: true, modifiers: {roll: shot, by: ball_handler, reroll: true, if: {three: true}, lasts: period, uses: 1}}
  Card 3: {copies: 3, side: either, free: true, effects: [{effect: draw, count: 2, coach: own}]}
  Card 4: {copies: 2, side: offense, needs: {teammate_reaches_rim: true}, effects: [{effect: cut, hexes: 2}]}
  Card 5: {copies: 3, side: offense, needs: {all: [{min_lead: -1}]}, effects: [{effect: dribble, to: arc}, {effect: shoot, bonus: -1}]}
  Card 6: {copies: 1, side: offense, effects: [{effect: cut, hexes: 1}, {effect: pass, bonus: 2, reroll: true}, {effect: shoot, bonus: 2}, {effect: give, statuses: Status 1, who: ball_handler}]}
  Card 7: {copies: 2, side: offense, modifiers: {roll: pass, by: anyone, reroll: true, uses: 1}}
  Card 8: {copies: 1, side: offense, effects: [{effect: screen}, {effect: cut}, {effect: give, statuses: beaten, who: ball_defender}]}
teams:
  Team 1: {roster: [Point Guard, Bench Guard, Small Forward, Power Forward, Bench Big], deck: {Pick and Roll: 0, Chase Down: 4, Card 4: 4}}
  Team 2: {roster: [Point Guard, Bench Guard, Bench Wing, Power Forward, Center, Shooting Guard, Small Forward, Bench Big], deck: {Jump the Lane: 3}}
  Team 3: {roster: [Bench Guard, Shooting Guard, Small Forward, Bench Big, Center, Power Forward, Point Guard], deck: {Card 8: 3, Card 5: 1, Alley-Oop: 0, Step Back: 3, Jump the Lane: 1}, defenses: [2-3 Zone, Press]}
