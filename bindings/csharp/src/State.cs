using System.Collections.Generic;
using System.Runtime.Serialization;

namespace Halfcourt
{
    /// <summary>Play is a card or a Fundamental. Break and Reset answer the break call, and those after Timeout belong to upkeep.</summary>
    public enum ActionKind { Play, Break, Reset, Timeout, Substitute, Offense, Defense, Reshuffle, Draw, Redraw, Done }

    /// <summary>A game as one seat may know it.</summary>
    [DataContract]
    public sealed class State
    {
        [DataMember(Name = "seat")] public Seat Seat { get; internal set; }
        [DataMember(Name = "mover")] public Seat Mover { get; internal set; }
        [DataMember(Name = "over")] public bool Over { get; internal set; }
        /// <summary>Null until the game is over, and after a draw.</summary>
        [DataMember(Name = "winner")] public Seat? Winner { get; internal set; }
        /// <summary>Why the mover lost the game, if its bot failed.</summary>
        [DataMember(Name = "forfeit")] public string Forfeit { get; internal set; }
        [DataMember(Name = "view")] public View View { get; internal set; }
        /// <summary>For each seat, a sentence on each thing that it has lying or running.</summary>
        [DataMember(Name = "in_force")] public string[][] InForce { get; internal set; }
        /// <summary>Empty unless the seat is to move.</summary>
        [DataMember(Name = "legal")] public GameAction[] Legal { get; internal set; }
        [DataMember(Name = "events")] public GameEvent[] Events { get; internal set; }
        /// <summary>The since that gets only newer events.</summary>
        [DataMember(Name = "next")] public int Next { get; internal set; }
    }

    /// <summary>An action. A legal one also has its text and its odds. What does not apply is null, and slots count from 1.</summary>
    [DataContract]
    public sealed class GameAction
    {
        /// <summary>What Game.Act takes, such as "Pass:3".</summary>
        [DataMember(Name = "name")] public string Name { get; internal set; }
        public ActionKind Kind { get; internal set; }
        [DataMember(Name = "card")] public string Card { get; internal set; }
        [DataMember(Name = "mode")] public string Mode { get; internal set; }
        [DataMember(Name = "slot")] public int? Slot { get; internal set; }
        [DataMember(Name = "other_slot")] public int? OtherSlot { get; internal set; }
        [DataMember(Name = "rival_slot")] public int? RivalSlot { get; internal set; }
        [DataMember(Name = "direction")] public string Direction { get; internal set; }
        /// <summary>The substitute's place in the roster.</summary>
        [DataMember(Name = "place")] public int? Place { get; internal set; }
        [DataMember(Name = "scheme")] public string Scheme { get; internal set; }
        [DataMember(Name = "text")] public string Text { get; internal set; }
        /// <summary>A few words for a button.</summary>
        [DataMember(Name = "summary")] public string Summary { get; internal set; }
        public Hex? Hex { get; internal set; }
        /// <summary>That all its rolls succeed.</summary>
        [DataMember(Name = "chance")] public double? Chance { get; internal set; }
        /// <summary>It does nothing here.</summary>
        [DataMember(Name = "idle")] public bool Idle { get; internal set; }

        [DataMember(Name = "kind")] internal string KindWord { get => Spelling.Of(Kind); set => Kind = Spelling.Read<ActionKind>(value); }
        [DataMember(Name = "hex")] internal int[] HexPair { get => Hex?.ToPair(); set => Hex = Halfcourt.Hex.Of(value); }

        public override string ToString() => Name;
    }

    /// <summary>One thing that has happened. What does not apply is null.</summary>
    [DataContract]
    public sealed class GameEvent
    {
        [DataMember(Name = "kind")] public string Kind { get; internal set; }
        /// <summary>Its line of the play-by-play.</summary>
        [DataMember(Name = "text")] public string Text { get; internal set; }
        /// <summary>The line for this seat, without the dice.</summary>
        [DataMember(Name = "say")] public string Say { get; internal set; }
        [DataMember(Name = "seat")] public Seat Seat { get; internal set; }
        [DataMember(Name = "player")] public string Player { get; internal set; }
        [DataMember(Name = "other")] public string Other { get; internal set; }
        [DataMember(Name = "card")] public string Card { get; internal set; }
        public Hex? Hex { get; internal set; }
        [DataMember(Name = "points")] public int? Points { get; internal set; }
        /// <summary>What the d20 showed.</summary>
        [DataMember(Name = "face")] public int? Face { get; internal set; }
        /// <summary>The lowest face that succeeds.</summary>
        [DataMember(Name = "need")] public int? Need { get; internal set; }

        [DataMember(Name = "hex")] internal int[] HexPair { get => Hex?.ToPair(); set => Hex = Halfcourt.Hex.Of(value); }
    }

    /// <summary>A bot's answer.</summary>
    [DataContract]
    public sealed class Decision
    {
        /// <summary>The action's name.</summary>
        [DataMember(Name = "action")] public string Action { get; internal set; }
        /// <summary>By name. Null for a bot without a network.</summary>
        [DataMember(Name = "probabilities")] public Dictionary<string, double> Probabilities { get; internal set; }
        /// <summary>From 0 to 1. Null for a bot without a network.</summary>
        [DataMember(Name = "win_chance")] public double? WinChance { get; internal set; }
    }
}
