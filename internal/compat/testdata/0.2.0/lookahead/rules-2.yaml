# docs/rulesets.md explains every key. A roll succeeds when it reaches its number.
version: 1
name: league

# Fixed by the core rules. Everything below this section is a house rule.
core:
  shot_clock: 8
  timeouts: 3
  hand_size: 8
  bonus_fouls: 5

periods:
  count: 4
  seconds: 48
  overtime_seconds: 16
  max_overtimes: 3

switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: false
  period_start_is_dead_ball: true
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  fouls_reset_each_period: false
  timeout_rearranges: false
  offense_first_after_break: true
  timeout_before_free_throws: true
  repeated_timeouts: true
  timeout_renews_upkeep: true
  free_throw_rebounds_as_usual: true
  only_clock_ends_break: true
  bonus_counts_defense_only: true
  timeout_keeps_read: true

shots:
  # By distance to the basket: 0, 1, 2, 3, 4, 5, and 6 or more.
  points: [2, 2, 2, 2, 3, 3, 3]
  open: [8, 8, 8, 12, 16, 17, 23]
  contested: [14, 14, 14, 15, 18, 19, 24]
  foul_up_to: [4, 4, 1, 1, 1, 1, 1]
  finishing_up_to: 1
  read_range: 2
  bonus_free_throws: 2

rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_range: 2, steal_up_to: 10, deflected_hexes: 2}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 2, help_ball_within: 5}

statuses:
  tired_penalty: 2
  tired_run_penalty: 1
  cold_penalty: 2
  cold_up_to: 2
  hot_bonus: 2
  hot_from: 19
  rhythm_bonus: 2
  set_strength: 2

custom_statuses:
  Rattled:
    modifiers: [{roll: [pass], bonus: -2}]
    until: [completed_pass, timeout]

# Unless "teams" says otherwise, both coaches get all of these, and the first five start.
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  The Spark: {speed: 4, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 4, modifiers: [{roll: [pass], bonus: 2, if: {on_break: true}}]}
  Jackrabbit: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 1, rebounding: 0, stamina: 4}
  Tailwind: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 1, rebounding: 0, stamina: 4}
  The Trailer: {speed: 2, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 3}
  Rim Runner: {speed: 3, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  The Foreman: {speed: 3, finishing: 2, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Rivet: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 1, rebounding: 1, stamina: 2}
  Crowbar: {speed: 3, finishing: 3, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Sledge: {speed: 2, finishing: 3, shooting: 0, passing: 1, defense: 2, rebounding: 4, stamina: 2}
  The Wall: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1, modifiers: [{roll: [shot], by: opponent, bonus: -2, if: {at_rim: true}, per: period}]}
  The Fletcher: {speed: 3, finishing: 0, shooting: 3, passing: 3, defense: 1, rebounding: 0, stamina: 2}
  Tinderbox: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 2, triggers: [{when: [make], if: {min_natural: 16}, effects: [{effect: give, statuses: [hot]}]}]}
  Corner Pocket: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Longbow: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Stretch: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  The Pickpocket: {speed: 3, finishing: 1, shooting: 1, passing: 2, defense: 4, rebounding: 0, stamina: 3, triggers: [{when: [steal], effects: [draw]}]}
  The Heckler: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 3, rebounding: 0, stamina: 3, triggers: [{when: [failed_reach], effects: [{effect: give, statuses: [Rattled], who: ball_handler}]}]}
  Burr: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Thistle: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 3}
  Bramble: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 2}
  The Old Hand: {speed: 2, finishing: 2, shooting: 2, passing: 4, defense: 2, rebounding: 0, stamina: 1, modifiers: [{roll: [any], reroll: true, per: game}]}
  Mainspring: {speed: 3, finishing: 2, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Pendulum: {speed: 3, finishing: 2, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 2}
  Ratchet: {speed: 2, finishing: 2, shooting: 1, passing: 3, defense: 2, rebounding: 3, stamina: 2}
  The Pivot: {speed: 2, finishing: 3, shooting: 1, passing: 3, defense: 3, rebounding: 3, stamina: 1}
  The Closer: {speed: 4, finishing: 3, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 3, modifiers: [{roll: [shot], bonus: 3, if: {max_seconds_left: 8}}]}
  The Understudy: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 2}
  Stagehand: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Roadie: {speed: 2, finishing: 1, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 2}
  The Bouncer: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}

# Hexes are [column, row] as the attacker sees them; the basket is [14, 8].
# The first Scheme of each list is active at the tip-off.
offenses:
  Post: {pace: 2, ball_handler: 1, rebounds: 1, hexes: [[10, 8], [11, 3], [13, 15], [14, 0], [12, 10]], modifiers: [{roll: [shot], bonus: 2, if: {at_rim: true}}]}
  Spread: {pace: 4, ball_handler: 1, rebounds: 1, hexes: [[9, 7], [10, 14], [11, 1], [14, 16], [11, 9]]}
  Elbow: {pace: 3, ball_handler: 1, hexes: [[10, 8], [11, 13], [12, 2], [14, 16], [11, 5]]}
  Five Out: {pace: 5, ball_handler: 1, hexes: [[9, 7], [10, 14], [10, 2], [13, 15], [13, 1]], modifiers: [{roll: [shot], bonus: 1, if: {three: true}}]}

defenses:
  Man: {style: man, sag: true}
  Press: {style: man, rebounds: -1, pressure: 1, modifiers: [{roll: [steal], bonus: 1}, {roll: [drive], bonus: -3}]}
  2-3 Zone: {style: zone, rebounds: 1, pressure: 2, anchors: [[11, 7], [11, 11], [13, 3], [13, 13], [13, 7]], modifiers: [{roll: [shot], bonus: -2, if: {at_rim: true}}]}
  3-2 Zone: {style: zone, anchors: [[11, 9], [12, 2], [12, 14], [13, 5], [13, 9]], modifiers: [{roll: [shot], bonus: -2, if: {three: true}}]}

free_throw_scheme:
  shooter: [12, 8]
  offense: [[13, 5], [13, 11], [10, 6], [10, 10]]
  defense: [[14, 6], [14, 10], [12, 6], [11, 11], [11, 5]]

fundamentals:
  Shoot:
    effects: [shoot]
  Pass:
    effects: [pass]
  Dribble:
    effects: [dribble]
  Drive:
    needs: {min_distance: 2}
    effects: [drive]
  Cut:
    needs: {teammate_min_distance: 2}
    effects: [cut]
  Screen:
    effects: [screen]
  Contest:
    effects: [{effect: read, guess: shot, strength: 4}]
  Deny:
    effects: [{effect: read, guess: pass, strength: 5}]
  Cut Off:
    effects: [{effect: read, guess: move, strength: 5}]
  Help:
    needs: {defender_off_ball: true}
    effects: [help]
  Reach:
    needs: {defender_within: 1}
    effects: [steal]
  Foul:
    needs: {guarded: true}
    effects: [foul]

cards:
  Catch and Shoot:
    copies: 2
    effects: [pass, shoot]
  Pick and Roll:
    copies: 1
    effects: [{effect: screen, bonus: 7}, cut]
  Crossover:
    copies: 1
    needs: {min_distance: 2}
    effects: [{effect: drive, bonus: 5}]
  Outlet:
    copies: 1
    effects: [cut, {effect: pass, bonus: 2}]
  Step Back:
    copies: 1
    effects: [{effect: dribble, hexes: 1}, {effect: shoot, bonus: -1}]
  Alley-Oop:
    copies: 1
    needs: {teammate_reaches_rim: true}
    effects: [cut, pass, {effect: shoot, bonus: 1}]
  Post Up:
    copies: 0
    needs: {max_distance: 2}
    effects: [{effect: shoot, bonus: 2}]
  Pump Fake:
    copies: 1
    needs: {guarded: true}
    effects: [{effect: fake, bonus: 6}]
  Slash:
    copies: 1
    needs: {min_distance: 2}
    effects: [drive, shoot]
  Second Wind:
    copies: 1
    effects: [{effect: clear, statuses: [tired, cold]}, {effect: pass, bonus: 3}]
  Block:
    copies: 2
    effects: [{effect: read, guess: shot, strength: 8}]
  Jump the Lane:
    copies: 2
    effects: [{effect: read, guess: pass, strength: 10, intercepts: true}]
  Take the Charge:
    copies: 1
    effects: [{effect: read, guess: move, strength: 5, charges: true}]
  Box Out:
    copies: 1
    effects: [{effect: read, guess: shot, strength: 6, rebound: 10}]
  Double Team:
    copies: 1
    needs: {defender_within: 3}
    effects: [help, {effect: steal, bonus: 1, safe: true}]
  Chase Down:
    copies: 1
    needs: {defender_off_ball: true, or_beaten_defender: true}
    effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 2}]
  Court Vision:
    copies: 1
    effects: [pass, draw]
  Trash Talk:
    copies: 0
    side: defense
    free: true
    effects: [{effect: discard, coach: rival}]
  Hero Ball:
    copies: 0
    needs: {min_hand: 2}
    effects: [{effect: discard, count: 2}, {effect: shoot, bonus: 5}]
  Quick Swing:
    copies: 0
    free: true
    effects: [pass]
  Full-Court Trap:
    copies: 0
    side: defense
    effects: [{effect: clock, seconds: -2}]
  Heat Check:
    copies: 0
    effects: [shoot, {effect: give, statuses: [hot], if: {succeeded: true}}]
  Body Up:
    copies: 0
    side: defense
    effects: [{effect: give, statuses: [tired], who: ball_handler}]
  Ice the Shooter:
    copies: 0
    side: defense
    free: true
    effects: [{effect: clear, statuses: [hot], who: ball_handler}]
  Chase-Down Block:
    copies: 1
    side: defense
    when: [shot]
    if: {at_rim: true}
    modifiers: [{roll: [shot], bonus: -8}]
  Tip-In:
    copies: 0
    side: offense
    free: true
    when: [miss]
    modifiers: [{roll: [rebound], bonus: 6}]
  Transition Three:
    copies: 0
    effects: [shoot]
    modifiers: [{roll: [shot], bonus: 2, if: {on_break: true}}]
  Wide Open:
    copies: 1
    needs: {not: {guarded: true}}
    effects: [{effect: shoot, bonus: 3}]
  Zone Buster:
    copies: 1
    needs: {zone: true}
    effects: [{effect: pass, bonus: 4}, {effect: shoot, bonus: 2}]
  Pin Down:
    copies: 0
    effects: [{effect: screen, bonus: 9, for: second}, {effect: pass, to: second}]
  Pick and Pop:
    copies: 0
    effects: [{effect: screen, bonus: 7}, {effect: cut, to: arc}]
  Shooter's Roll:
    copies: 0
    effects: [{effect: shoot, reroll: true}]
  Triple Threat:
    copies: 1
    modes:
      Shoot: {effects: [{effect: shoot, bonus: 1}]}
      Pass: {effects: [{effect: pass, bonus: 3}]}
      Drive: {needs: {min_distance: 2}, effects: [{effect: drive, bonus: 3}]}
  Pack the Paint:
    copies: 0
    side: defense
    free: true
    modifiers: [{roll: [drive], bonus: -3, lasts: possession}]
  Stunt and Recover:
    copies: 1
    needs: {defender_off_ball: true}
    effects: [help, {effect: read, guess: pass, strength: 3}]

teams:
  Comets:
    roster: [The Spark, Jackrabbit, Tailwind, The Trailer, Rim Runner, Bench Guard, Bench Wing]
    deck:
      Outlet: 3
      Transition Three: 1
      Quick Swing: 1
      Slash: 2
      Chase Down: 2
      Chase-Down Block: 2
      Full-Court Trap: 1
    offenses: [Spread, Five Out]
    defenses: [Press, 3-2 Zone]
    text: "They run at every chance, and never tire."
  Anvils:
    roster: [The Foreman, Rivet, Crowbar, Sledge, The Wall, Center, Power Forward]
    deck:
      Post Up: 2
      Tip-In: 2
      Pack the Paint: 1
      Body Up: 2
      Box Out: 2
    offenses: [Post, Elbow]
    defenses: [2-3 Zone, Man]
    text: "They pound the ball inside, and own the glass."
  Archers:
    roster: [The Fletcher, Tinderbox, Corner Pocket, Longbow, Stretch, Shooting Guard, Bench Big]
    deck:
      Catch and Shoot: 3
      Heat Check: 2
      Shooter's Roll: 1
      Pick and Pop: 2
      Wide Open: 2
      Step Back: 2
      Pin Down: 1
      Ice the Shooter: 1
    offenses: [Five Out, Spread, Elbow]
    defenses: [3-2 Zone, Man, 2-3 Zone]
    text: They live behind the arc.
  Nettles:
    roster: [The Pickpocket, The Heckler, Burr, Thistle, Bramble, Bench Guard, Small Forward]
    deck:
      Double Team: 3
      Jump the Lane: 3
      Full-Court Trap: 1
      Trash Talk: 2
      Body Up: 1
      Ice the Shooter: 1
      Outlet: 2
      Slash: 2
      Crossover: 2
    offenses: [Spread, Elbow]
    defenses: [Press, Man]
    text: "They press, reach and talk until the ball comes loose."
  Clockmakers:
    roster: [The Old Hand, Mainspring, Pendulum, Ratchet, The Pivot, Point Guard, Bench Big]
    deck:
      Court Vision: 2
      Quick Swing: 1
      Pin Down: 1
      Catch and Shoot: 3
      Pick and Pop: 1
      Stunt and Recover: 2
    offenses: [Elbow, Spread]
    defenses: [Man, 3-2 Zone, 2-3 Zone]
    text: They pass and screen until someone is open.
  Soloists:
    roster: [The Closer, The Understudy, Stagehand, Roadie, The Bouncer, Bench Wing, Bench Big]
    deck:
      Hero Ball: 1
      Triple Threat: 3
      Crossover: 2
      Slash: 2
      Heat Check: 1
      Pump Fake: 2
      Shooter's Roll: 1
      Trash Talk: 1
      Pack the Paint: 1
      Box Out: 2
    offenses: [Spread, Elbow, Five Out]
    defenses: [Man, 2-3 Zone]
    text: "One star, and four who clear the way."
