using System.Runtime.Serialization;

namespace Halfcourt
{
    /// <summary>What a frontend needs of a ruleset to draw a game.</summary>
    [DataContract]
    public sealed class Description
    {
        [DataMember(Name = "name")] public string Name { get; internal set; }
        [DataMember(Name = "fingerprint")] public string Fingerprint { get; internal set; }
        [DataMember(Name = "periods")] public int Periods { get; internal set; }
        [DataMember(Name = "shot_clock")] public int ShotClock { get; internal set; }
        [DataMember(Name = "court")] public CourtHex[] Court { get; internal set; }
        [DataMember(Name = "cards")] public Card[] Cards { get; internal set; }
        [DataMember(Name = "teams")] public TeamSheet[] Teams { get; internal set; }
        [DataMember(Name = "actions")] public GameAction[] Actions { get; internal set; }
    }

    /// <summary>A hex of the court.</summary>
    [DataContract]
    public sealed class CourtHex
    {
        public Hex Hex { get; internal set; }
        /// <summary>To the basket.</summary>
        [DataMember(Name = "distance")] public int Distance { get; internal set; }
        /// <summary>For a shot from here.</summary>
        [DataMember(Name = "points")] public int Points { get; internal set; }

        [DataMember(Name = "hex")] internal int[] HexPair { get => Hex.ToPair(); set => Hex = Hex.Of(value); }
    }

    /// <summary>A card or a Fundamental.</summary>
    [DataContract]
    public sealed class Card
    {
        [DataMember(Name = "name")] public string Name { get; internal set; }
        /// <summary>What it does, in plain English.</summary>
        [DataMember(Name = "text")] public string Text { get; internal set; }
        [DataMember(Name = "fundamental")] public bool Fundamental { get; internal set; }
        [DataMember(Name = "defensive")] public bool Defensive { get; internal set; }
    }

    /// <summary>One of the ruleset's teams.</summary>
    [DataContract]
    public sealed class TeamSheet
    {
        [DataMember(Name = "name")] public string Name { get; internal set; }
        [DataMember(Name = "text")] public string Text { get; internal set; }
    }
}
