using System.Runtime.Serialization;

namespace Halfcourt
{
    /// <summary>One of the two coaches.</summary>
    public enum Seat { Home, Away }

    /// <summary>What is being decided.</summary>
    public enum Phase { Offense, Defense, BreakCall, DeadBall, Timeout, Over }

    /// <summary>A place on the court, as the coach in Possession sees it.</summary>
    public struct Hex
    {
        public Hex(int column, int row)
        {
            Column = column;
            Row = row;
        }

        public int Column { get; }
        public int Row { get; }

        public override string ToString() => $"[{Column}, {Row}]";

        internal static Hex Of(int[] pair) =>
            pair?.Length == 2 ? new Hex(pair[0], pair[1]) : throw new HalfcourtException(Status.BadInput, "a hex is [column, row]");

        internal int[] ToPair() => new[] { Column, Row };
    }

    /// <summary>All that one seat knows of a position. A game that runs its own rules fills one in for Bot.Decide; docs/environment.md explains each key.</summary>
    [DataContract]
    public sealed class View
    {
        [DataMember(Name = "version", EmitDefaultValue = false)] public int Version { get; set; }
        [DataMember(Name = "seat")] public Seat Seat { get; set; }
        public Phase Phase { get; set; }
        [DataMember(Name = "mover")] public Seat Mover { get; set; }
        [DataMember(Name = "possession")] public Seat Possession { get; set; }
        [DataMember(Name = "first_possession")] public Seat FirstPossession { get; set; }
        /// <summary>The slot that holds the ball, from 1 to 5.</summary>
        [DataMember(Name = "ball")] public int Ball { get; set; }
        [DataMember(Name = "period")] public int Period { get; set; }
        [DataMember(Name = "game_clock")] public int GameClock { get; set; }
        [DataMember(Name = "shot_clock")] public int ShotClock { get; set; }
        /// <summary>Null unless a Fast Break is on.</summary>
        [DataMember(Name = "break_clock", EmitDefaultValue = false)] public int? BreakClock { get; set; }
        [DataMember(Name = "rhythm", EmitDefaultValue = false)] public bool Rhythm { get; set; }
        [DataMember(Name = "set", EmitDefaultValue = false)] public bool Set { get; set; }
        [DataMember(Name = "read_down", EmitDefaultValue = false)] public bool ReadDown { get; set; }
        /// <summary>The seat's own face-down Read, or null.</summary>
        [DataMember(Name = "read", EmitDefaultValue = false)] public string Read { get; set; }
        [DataMember(Name = "reaction", EmitDefaultValue = false)] public string Reaction { get; set; }
        [DataMember(Name = "open_read", EmitDefaultValue = false)] public OpenRead OpenRead { get; set; }
        [DataMember(Name = "free_throws", EmitDefaultValue = false)] public int FreeThrows { get; set; }
        [DataMember(Name = "then", EmitDefaultValue = false)] public string Then { get; set; }
        [DataMember(Name = "added_seconds", EmitDefaultValue = false)] public int AddedSeconds { get; set; }
        [DataMember(Name = "must_arrange", EmitDefaultValue = false)] public bool MustArrange { get; set; }
        [DataMember(Name = "upkeep_done", EmitDefaultValue = false)] public string[] UpkeepDone { get; set; }
        [DataMember(Name = "hand")] public string[] Hand { get; set; }
        /// <summary>Home, then away.</summary>
        [DataMember(Name = "teams")] public Team[] Teams { get; set; }

        [DataMember(Name = "phase")] internal string PhaseWord { get => Spelling.Of(Phase); set => Phase = Spelling.Read<Phase>(value); }

        public static View FromJson(string json) => Json<View>.Read(json);

        public string ToJson() => Json<View>.Write(this);
    }

    /// <summary>One side of a View.</summary>
    [DataContract]
    public sealed class Team
    {
        /// <summary>Null under a ruleset without named teams.</summary>
        [DataMember(Name = "team", EmitDefaultValue = false)] public string Name { get; set; }
        [DataMember(Name = "score")] public int Score { get; set; }
        [DataMember(Name = "fouls")] public int Fouls { get; set; }
        [DataMember(Name = "timeouts")] public int Timeouts { get; set; }
        [DataMember(Name = "called_timeout", EmitDefaultValue = false)] public bool CalledTimeout { get; set; }
        [DataMember(Name = "offense")] public string Offense { get; set; }
        [DataMember(Name = "defense")] public string Defense { get; set; }
        [DataMember(Name = "hand_size")] public int HandSize { get; set; }
        /// <summary>Null stands for all the cards that are nowhere else.</summary>
        [DataMember(Name = "deck_size", EmitDefaultValue = false)] public int? DeckSize { get; set; }
        [DataMember(Name = "discard", EmitDefaultValue = false)] public string[] Discard { get; set; }
        /// <summary>By slot.</summary>
        [DataMember(Name = "players")] public Player[] Players { get; set; }
        [DataMember(Name = "reacting", EmitDefaultValue = false)] public bool Reacting { get; set; }
        [DataMember(Name = "free_actions", EmitDefaultValue = false)] public int FreeActions { get; set; }
        [DataMember(Name = "running", EmitDefaultValue = false)] public RunningAbility[] Running { get; set; }
        [DataMember(Name = "spent", EmitDefaultValue = false)] public SpentAbility[] Spent { get; set; }
    }

    /// <summary>A player on the court.</summary>
    [DataContract]
    public sealed class Player
    {
        [DataMember(Name = "name")] public string Name { get; set; }
        public Hex Hex { get; set; }
        [DataMember(Name = "statuses", EmitDefaultValue = false)] public string[] Statuses { get; set; }

        [DataMember(Name = "hex")] internal int[] HexPair { get => Hex.ToPair(); set => Hex = Hex.Of(value); }
    }

    /// <summary>The strengths of a Read that lies face up.</summary>
    [DataContract]
    public sealed class OpenRead
    {
        [DataMember(Name = "shot")] public int Shot { get; set; }
        [DataMember(Name = "pass")] public int Pass { get; set; }
        [DataMember(Name = "move")] public int Move { get; set; }
        [DataMember(Name = "rebound")] public int Rebound { get; set; }
        [DataMember(Name = "stops_dribble")] public bool StopsDribble { get; set; }
        [DataMember(Name = "intercepts")] public bool Intercepts { get; set; }
        [DataMember(Name = "charges")] public bool Charges { get; set; }
    }

    /// <summary>A modifier or a trigger that has been started.</summary>
    [DataContract]
    public sealed class RunningAbility
    {
        [DataMember(Name = "ability")] public int Ability { get; set; }
        [DataMember(Name = "source", EmitDefaultValue = false)] public string Source { get; set; }
        [DataMember(Name = "uses")] public int Uses { get; set; }
        [DataMember(Name = "left")] public int Left { get; set; }
        [DataMember(Name = "seat")] public Seat Seat { get; set; }
        [DataMember(Name = "slot")] public int Slot { get; set; }
    }

    /// <summary>The uses of an ability that has a limit.</summary>
    [DataContract]
    public sealed class SpentAbility
    {
        [DataMember(Name = "ability")] public int Ability { get; set; }
        [DataMember(Name = "source", EmitDefaultValue = false)] public string Source { get; set; }
        [DataMember(Name = "uses")] public int Uses { get; set; }
    }
}
