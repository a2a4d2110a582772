openapi: 3.0.3
info:
  title: Halfcourt
  version: "1"
  description: >-
    Play a two-coach basketball board game against a bot, or ask a bot about a position of your own.
    Seats are 0 (home) and 1 (away). Slots count from 1. A hex is [column, row] as the coach in Possession sees it.
    Answers may gain keys, and lists of names may gain entries.
  license: {name: MIT}
servers:
  - url: /
security:
  - {}
  - bearer: []

paths:
  /v1/openapi.json:
    get:
      operationId: getOpenAPI
      summary: This document
      responses:
        "200": {description: The document, content: {application/json: {schema: {type: object}}}}
        default: &error {$ref: "#/components/responses/Error"}
  /v1/ruleset:
    get:
      operationId: getRuleset
      summary: The court, cards, players, Schemes and actions of the ruleset that is served
      responses:
        "200": {description: The ruleset, content: {application/json: {schema: {$ref: "#/components/schemas/Ruleset"}}}}
        default: *error
  /v1/bots:
    get:
      operationId: listBots
      summary: The bots that are served
      responses:
        "200": {description: The bots, content: {application/json: {schema: {$ref: "#/components/schemas/Bots"}}}}
        default: *error
  /v1/bots/{name}/decide:
    post:
      operationId: decide
      summary: What a bot would play in a View
      description: The server keeps nothing. An http:// bot is sent this same request, and needs to answer only with an action.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/DecisionRequest"}}}}
      responses: &decision
        "200": {description: The decision, content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
        default: *error
  /v1/games:
    post:
      operationId: createGame
      summary: Start a game
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewGame"}}}}
      responses:
        "201": {description: The game, content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
        default: *error
  /v1/games/{id}:
    parameters: &seat
      - $ref: "#/components/parameters/id"
      - $ref: "#/components/parameters/seatToken"
    get:
      operationId: getState
      summary: All that the seat may know
      parameters: &since
        - $ref: "#/components/parameters/since"
      responses: &state
        "200": {description: The seat's state, content: {application/json: {schema: {$ref: "#/components/schemas/State"}}}}
        default: *error
    delete:
      operationId: deleteGame
      summary: Drop the game, for both seats
      responses:
        "204": {description: It is gone}
        default: *error
  /v1/games/{id}/actions:
    parameters: *seat
    post:
      operationId: act
      summary: Play an action
      parameters: *since
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Play"}}}}
      responses: *state
  /v1/games/{id}/bot-actions:
    parameters: *seat
    post:
      operationId: botAct
      summary: Let a bot make one decision
      description: >-
        Without a body, the rival's bot moves. With a bot's name, that bot moves for the caller.
        A bot that fails forfeits the game for its seat.
      parameters: *since
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/StandIn"}}}}
      responses: *state
  /v1/games/{id}/hint:
    parameters: *seat
    get:
      operationId: getHint
      summary: A bot's likeliest action for the seat, which must be to move
      parameters:
        - {name: bot, in: query, description: "Default: the last served bot with a network, else the scripted coach", schema: {type: string}}
      responses: *decision
  /v1/games/{id}/ruleset:
    parameters: *seat
    get:
      operationId: getGameRuleset
      summary: The ruleset with this game's teams in the seats
      responses:
        "200": {description: The game's matchup, content: {application/json: {schema: {$ref: "#/components/schemas/Ruleset"}}}}
        default: *error
  /v1/games/{id}/replay:
    parameters: *seat
    get:
      operationId: getReplay
      summary: The finished game, as a file for halfcourt replay
      responses:
        "200": {description: The replay, content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}}
        default: *error

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: Needed if the server was started with a token}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    seatToken: {name: Seat-Token, in: header, required: true, description: One of the game's tokens, schema: {type: string}}
    since: {name: since, in: query, description: Leave out this many events; send the last answer's next, schema: {type: integer, minimum: 0, default: 0}}
  responses:
    Error: {description: A refusal or a failure, content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}}

  schemas:
    Seat: {type: integer, minimum: 0, maximum: 1}
    Slot: {type: integer, minimum: 1, maximum: 5}
    Chance: {type: number, minimum: 0, maximum: 1}
    Hex: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: "[column 0-14, row 0-16], with an even sum"}
    Seed: {type: string, pattern: "^[0-9]+$", description: "A number from 0 to 2^64-1"}

    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            code:
              type: string
              enum: [bad_request, unauthorized, forbidden_host, forbidden_origin, forbidden_seat, not_found, unknown_bot,
                unknown_game, wrong_method, wrong_turn, game_over, game_not_over, too_large, illegal_action, too_many_games,
                internal, bot_failed, busy]
            message: {type: string, description: The cause in words}
    Bots:
      type: object
      required: [bots]
      properties:
        bots:
          type: array
          items:
            type: object
            required: [name, has_network]
            properties:
              name: &string {type: string}
              has_network: {type: boolean, description: Whether it tells probabilities and a win chance}
              team: {type: string, description: The team that it brings to a game}
    NewGame:
      type: object
      required: [seats]
      properties:
        seats:
          type: array
          description: Home and away. Each is a bot's name, or null for a seat with a token. At least one is null.
          items: {type: string, nullable: true}
          minItems: 2
          maxItems: 2
        teams:
          type: array
          description: Home and away. Each is a team's name, or null for the bot's own, else the ruleset's, else one that is drawn.
          items: {type: string, nullable: true}
          minItems: 2
          maxItems: 2
    Game:
      type: object
      required: [id, tokens]
      properties:
        id: *string
        teams: {type: array, description: Each seat's team, items: *string, minItems: 2, maxItems: 2}
        tokens: {type: array, description: Each seat's token; null for a bot's, items: {type: string, nullable: true}, minItems: 2, maxItems: 2}
    Play:
      type: object
      required: [action]
      properties:
        action: {type: string, example: "Pass:3"}
    StandIn:
      type: object
      properties:
        bot: *string

    DecisionRequest:
      type: object
      required: [view]
      properties:
        view: &view {$ref: "#/components/schemas/View"}
        legal: {type: array, items: *string, minItems: 1, description: "The actions to choose from. Default: all legal ones"}
        obs: {type: array, items: {type: number}, description: The flat observation. It is sent to http:// bots and ignored here}
        mask: {type: array, items: {type: number}, description: 1 for each action of legal. It is sent to http:// bots and ignored here}
        seed: &seed {$ref: "#/components/schemas/Seed"}
        game_seed: *seed
    Decision:
      type: object
      required: [action, probabilities, win_chance]
      properties:
        action: *string
        probabilities: {type: object, nullable: true, additionalProperties: {type: number}, description: By action. Null for a bot without a network}
        win_chance: {type: number, nullable: true, minimum: 0, maximum: 1, description: The viewer's. Null for a bot without a network}

    View:
      type: object
      description: All that one seat may know of the position
      required: [seat, phase, mover, possession, first_possession, ball, period, game_clock, shot_clock, hand, teams]
      properties:
        version: {type: integer, enum: [0, 1]}
        seat: &seatNumber {$ref: "#/components/schemas/Seat"}
        phase: {type: string, enum: [offense, defense, break_call, dead_ball, timeout, over]}
        mover: *seatNumber
        possession: *seatNumber
        first_possession: *seatNumber
        ball: &slot {$ref: "#/components/schemas/Slot"}
        period: {type: integer, minimum: 1}
        game_clock: &count {type: integer, minimum: 0}
        shot_clock: *count
        break_clock: {type: integer, nullable: true, description: Null except on a Fast Break}
        rhythm: &boolean {type: boolean}
        set: *boolean
        read_down: {type: boolean, description: Whether a Read lies face down}
        read: {type: string, nullable: true, description: "The face-down Read, if it is the seat's own"}
        reaction: {type: string, description: The seat's own face-down reaction}
        open_read:
          type: object
          description: A Read that lies face up
          properties: {shot: *count, pass: *count, move: *count, stops_dribble: *boolean, intercepts: *boolean, charges: *boolean, rebound: {type: integer}}
        free_throws: {type: integer, description: "Those that wait for upkeep:done"}
        then: {type: string, description: How play goes on after them}
        added_seconds: *count
        must_arrange: {type: boolean, description: Whether the teams line up when this upkeep ends}
        upkeep_done: {type: array, items: {type: string, enum: [substitute, offense, defense, reshuffle, draw, redraw]}}
        hand: &strings {type: array, items: *string}
        teams: {type: array, items: {$ref: "#/components/schemas/Team"}, minItems: 2, maxItems: 2}
    Team:
      type: object
      required: [score, fouls, timeouts, offense, defense, hand_size, players]
      properties:
        team: {type: string, description: Its name. A View of version 0 has none}
        score: *count
        fouls: *count
        timeouts: *count
        called_timeout: *boolean
        offense: *string
        defense: *string
        hand_size: *count
        deck_size: *count
        discard: *strings
        reacting: {type: boolean, description: Whether a reaction lies face down}
        free_actions: *count
        running:
          type: array
          description: The modifiers and triggers that have been started
          items: {type: object, properties: {ability: *count, source: *string, uses: *count, left: *count, seat: *seatNumber, slot: *slot}}
        spent:
          type: array
          description: The uses of abilities that have a limit
          items: {type: object, properties: {ability: *count, source: *string, uses: *count}}
        players:
          type: array
          minItems: 5
          maxItems: 5
          items:
            type: object
            required: [name, hex]
            properties:
              name: *string
              hex: &hex {$ref: "#/components/schemas/Hex"}
              statuses:
                type: array
                items: {anyOf: [{type: string, enum: [tired, cold, hot, beaten]}, {type: string, description: One of the ruleset's own}]}

    State:
      type: object
      required: [seat, names, mover, over, winner, view, legal, events, next, box]
      properties:
        seat: *seatNumber
        names: *strings
        mover: *seatNumber
        over: *boolean
        winner: {type: integer, nullable: true, description: Null until the end and after a draw}
        forfeit: {type: string, description: Why the mover lost the game}
        view: *view
        in_force: {type: array, items: *strings, minItems: 2, maxItems: 2, description: "What each seat has lying or running, in sentences"}
        legal: {type: array, items: {$ref: "#/components/schemas/Option"}, description: Empty unless the seat is to move}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
        next: {type: integer, description: The number of events so far}
        box: {type: array, items: {$ref: "#/components/schemas/Box"}, minItems: 2, maxItems: 2}
        step: {type: integer, description: The number of decisions so far}
        clock: {type: string, description: "What the running clock means, and what happens at its end"}
        break_over: {type: boolean, description: "A Timeout has ended the Fast Break, although the View still has its clock"}
        routine: {type: array, items: *string, description: "In the seat's own upkeep: the usual steps that are left, in order"}
    Note:
      type: object
      description: A sentence for the viewer
      required: [kind, text]
      properties:
        kind: {type: string, description: "Before a choice: does, risk or idle. After one, such as right_guess or wrong_guess"}
        text: *string
    Check:
      type: object
      description: One d20. The values of its parts add up to the need, so a negative one helps the seat
      required: [kind, seat, label, need, chance, parts, text]
      properties:
        kind: *string
        seat: *seatNumber
        label: *string
        need: {type: integer}
        chance: {$ref: "#/components/schemas/Chance"}
        face: {type: integer, description: Once it is rolled}
        made: *boolean
        text: *string
        parts:
          type: array
          items:
            type: object
            required: [kind, name, value]
            properties: {kind: *string, name: *string, value: {type: integer}, term: {type: string, description: An entry of the glossary}}
    Action:
      type: object
      required: [name, kind]
      properties: &actionKeys
        name: *string
        kind: {type: string, enum: [play, break, reset, timeout, substitute, offense, defense, reshuffle, draw, redraw, done]}
        card: *string
        mode: *string
        slot: *slot
        other_slot: *slot
        rival_slot: *slot
        direction: {type: string, enum: ["n", ne, se, s, sw, nw]}
        place: {type: integer, minimum: 1, description: The substitute's place in the roster}
        scheme: *string
    Option:
      type: object
      description: A legal action. Its odds leave out the rival's face-down cards
      required: [name, kind, text]
      properties:
        <<: *actionKeys
        text: *string
        hex: *hex
        second_hex: *hex
        chance: &chance {$ref: "#/components/schemas/Chance"}
        rolls:
          type: array
          description: The d20s in order, as long as each succeeds
          items:
            type: object
            required: [kind, seat, need, chance]
            properties: {kind: *string, seat: *seatNumber, need: *count, chance: *chance, points: *count,
              reroll: {type: string, enum: [failure, success], description: After which the die is thrown again. The chance counts it in}}
        moves:
          type: array
          description: Where the seat's players end up on a success
          items:
            type: object
            required: [slot, hex]
            properties: {slot: *slot, hex: *hex}
        summary: {type: string, description: A few words for a button}
        notes: &notes {type: array, items: {$ref: "#/components/schemas/Note"}}
        idle: {type: boolean, description: "It does nothing here, and a note says why"}
        checks: &checks {type: array, items: {$ref: "#/components/schemas/Check"}}
        shifts:
          type: array
          description: Who would move, of both teams
          items: {type: object, required: [seat, slot, from, to], properties: {seat: *seatNumber, slot: *slot, from: *hex, to: *hex}}
        formation:
          type: object
          description: "For a Scheme: how the teams would line up, by slot"
          properties: {offense: &hexes {type: array, items: *hex}, defense: *hexes, ball: *slot}
    Event:
      type: object
      required: [kind, text, seat, possession, period, game_clock, shot_clock, score]
      properties:
        kind: *string
        text: {type: string, description: Its line of the play-by-play}
        say: {type: string, description: "The line for the viewer, without the dice"}
        why: {type: object, description: The rolls and rules behind it, properties: {checks: *checks, notes: *notes}}
        seat: *seatNumber
        player: *string
        other: {type: string, description: "A teammate in a pass or a Substitution, else a rival"}
        card: {type: string, description: Absent for the rival's draws and face-down cards}
        mode: *string
        status: {type: string, description: The one that an effect gives or clears}
        source: {type: string, description: The holder of an ability that takes effect}
        hex: *hex
        points: *count
        face: *count
        need: &integer {type: integer}
        possession: *seatNumber
        period: *count
        game_clock: *count
        shot_clock: *count
        score: &pair {type: array, items: *count, minItems: 2, maxItems: 2}
    Box:
      type: object
      required: [team, players]
      properties:
        team:
          type: object
          properties:
            <<: &sharedCounts {points: *count, shots: *count, shots_made: *count, threes: *count, threes_made: *count,
              free_throws: *count, free_throws_made: *count, steals: *count, fouls: *count}
            games: *count
            possessions: *count
            free_throw_trips: *count
            offensive_rebounds: *count
            defensive_rebounds: *count
            rebound_chances: *count
            turnovers: *count
            timeouts: *count
            fast_breaks: *count
            resets: *count
        players:
          type: array
          items:
            type: object
            properties: {<<: *sharedCounts, name: *string, rebounds: *count}

    Mode:
      type: object
      properties: &cardKeys
        name: *string
        text: *string
        note: {type: string, description: The designer's own text}
        fundamental: *boolean
        defensive: *boolean
        side: {type: string, enum: [offense, defense, either]}
        face_down: *boolean
        reaction: {type: boolean, description: Whether it lies face down until its trigger fires}
        free: {type: boolean, description: Whether the same coach acts again}
        target: {type: string, enum: [none, teammate, defender, direction, rival]}
        second: {type: string, enum: [teammate, defender, direction, rival, other]}
        effects: *strings
        guess: {type: string, description: The kind of roll that a Read hinders}
        copies: *pair
    Ruleset:
      type: object
      required: [name, fingerprint, periods, period_seconds, shot_clock, timeouts, hand_size, bonus_fouls, court, cards, rosters, offenses, defenses, actions]
      properties:
        name: *string
        fingerprint: *string
        periods: *count
        period_seconds: *count
        shot_clock: *count
        timeouts: *count
        hand_size: *count
        bonus_fouls: *count
        court:
          type: array
          items:
            type: object
            required: [hex, distance, points, half_court]
            properties: {hex: *hex, distance: *count, points: *count, half_court: *boolean}
        cards:
          type: array
          items:
            type: object
            required: [name, text, fundamental, defensive, face_down, target, effects, copies]
            properties:
              modes: {type: array, description: The ways to play a card that has several, items: {$ref: "#/components/schemas/Mode"}}
              <<: *cardKeys
        rosters:
          type: array
          items: &roster
            type: array
            items:
              type: object
              required: [name, speed, finishing, shooting, passing, defense, rebounding, stamina]
              properties: {name: *string, speed: *integer, finishing: *integer, shooting: *integer, passing: *integer,
                defense: *integer, rebounding: *integer, stamina: *integer}
        offenses:
          type: array
          items:
            type: object
            required: [name, pace, ball_handler, rebounds, hexes]
            properties: {name: *string, pace: *count, ball_handler: *slot, rebounds: *integer, hexes: *hexes, ability: *string, text: *string}
        defenses:
          type: array
          items:
            type: object
            required: [name, sag, pressure, rebounds]
            properties: {name: *string, sag: *boolean, pressure: *integer, rebounds: *integer, anchors: *hexes, ability: *string, text: *string,
              against: {type: array, items: *hexes, description: Where the defenders stand against each of the offenses}}
        actions: {type: array, items: {$ref: "#/components/schemas/Action"}, description: In the order of a mask}
        abilities: {type: object, additionalProperties: *string, description: "What each player who has any can do, by name"}
        statuses:
          type: array
          items:
            type: object
            required: [name, key, text]
            properties: {name: *string, key: {type: string, description: How a View writes it}, text: *string, note: *string}
        glossary:
          type: array
          description: Every card, Status, Scheme, star, team and rule that a text may name
          items: {type: object, required: [name, kind, text], properties: {name: *string, kind: *string, text: *string, note: *string}}
        matchup:
          type: array
          description: Each seat's team. An empty one is drawn for each game, and rosters and copies then show the first teams.
          items: *string
          minItems: 2
          maxItems: 2
        teams:
          type: array
          items:
            type: object
            required: [name, text, roster, deck, offenses, defenses]
            properties:
              name: *string
              text: *string
              ability: *string
              roster: *roster
              deck: {type: array, items: *count, description: The copies of each of the cards}
              offenses: *strings
              defenses: *strings

    Replay:
      type: object
      required: [format, version, engine, seed, home, away, ruleset, steps]
      properties:
        format: *string
        version: *count
        engine: *count
        seed: *seed
        home: *string
        away: *string
        forfeit: *string
        ruleset: {type: string, description: The whole ruleset as YAML}
        steps:
          type: array
          items:
            type: object
            required: [seat, action, check]
            properties: {seat: *seatNumber, action: *string, check: *string}
