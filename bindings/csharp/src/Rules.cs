using System;

namespace Halfcourt
{
    /// <summary>A game's cards, players and numbers. It never changes, and threads can share it.</summary>
    public sealed class Rules : IDisposable
    {
        private Description description;

        internal Rules(Handle handle) => Handle = handle;

        internal Handle Handle { get; }

        /// <summary>What a frontend needs to draw the game.</summary>
        public Description Description => description ?? (description = Json<Description>.Read(DescriptionJson()));

        /// <summary>Loads "standard", "mini", "league" or a ruleset file.</summary>
        public static Rules Load(string nameOrPath = "standard")
        {
            Native.Check(Native.hc_rules_load(Native.Text(nameOrPath), out Handle rules));
            return new Rules(rules);
        }

        /// <summary>Reads the text of a ruleset file.</summary>
        public static Rules Parse(string yaml)
        {
            Native.Check(Native.hc_rules_parse(Native.Text(yaml), out Handle rules));
            return new Rules(rules);
        }

        /// <summary>Returns the ruleset with two of its teams in the seats. Null leaves a seat as it is.</summary>
        public Rules Matchup(string home, string away)
        {
            Native.Check(Native.hc_rules_matchup(Handle, Native.Text(home), Native.Text(away), out Handle matchup));
            return new Rules(matchup);
        }

        /// <summary>The description with all the keys of the HTTP API, such as the rosters and the glossary.</summary>
        public string DescriptionJson() =>
            Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_rules_describe(Handle, buffer, capacity, out length));

        /// <summary>Frees it now. What was made from it stays usable.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
