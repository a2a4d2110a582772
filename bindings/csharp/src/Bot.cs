using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.Serialization;

namespace Halfcourt
{
    /// <summary>A coach under one ruleset. It never changes, and games and threads can share it.</summary>
    public sealed class Bot : IDisposable
    {
        private Bot(Handle handle)
        {
            Handle = handle;
            Native.Check(Native.hc_bot_rules(handle, out Handle rules));
            Rules = new Rules(rules);
            var about = Json<Dictionary<string, string>>.Read(
                Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_bot_describe(handle, buffer, capacity, out length)));
            Name = about["name"];
            Team = about["team"].Length > 0 ? about["team"] : null;
            Warning = about["warning"].Length > 0 ? about["warning"] : null;
        }

        internal Handle Handle { get; }

        /// <summary>Its name, with its options.</summary>
        public string Name { get; }

        /// <summary>The ruleset that it plays, which is disposed with it.</summary>
        public Rules Rules { get; }

        /// <summary>The team that it must coach, or null if it coaches any.</summary>
        public string Team { get; }

        /// <summary>What it cannot do under these rules, or null.</summary>
        public string Warning { get; }

        /// <summary>Loads a specifier such as "pro,level=4", or a bundle's folder. Without rules, it takes the bot's own.</summary>
        public static Bot Load(string specifier, Rules rules = null)
        {
            Native.Check(Native.hc_bot_load(Native.Text(specifier), rules?.Handle ?? Handle.None, out Handle bot));
            return new Bot(bot);
        }

        /// <summary>Opens a bundle's model.safetensors from packed assets, with the rules and options of its export.</summary>
        public static Bot FromBytes(byte[] checkpoint)
        {
            Native.Check(Native.hc_bot_parse(checkpoint, (ulong)(checkpoint?.Length ?? 0), 1, out Handle bot));
            return new Bot(bot);
        }

        /// <summary>Chooses for the seat to move, in a game that runs its own rules.</summary>
        /// <param name="view">The position, as that seat sees it.</param>
        /// <param name="seed">Fixes the choice. By default it is drawn anew.</param>
        /// <param name="legal">The names of the actions to choose from. By default, all that are legal.</param>
        /// <param name="gameSeed">The same for a whole game. Only timeouts=random needs it.</param>
        public Decision Decide(View view, ulong? seed = null, IEnumerable<string> legal = null, ulong? gameSeed = null)
        {
            byte[] request = Native.Text(Json<Request>.Write(new Request
            {
                View = view,
                Legal = legal?.ToArray(),
                Seed = seed?.ToString(CultureInfo.InvariantCulture),
                GameSeed = gameSeed?.ToString(CultureInfo.InvariantCulture),
            }));
            return Json<Decision>.Read(
                Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_bot_decide(Handle, request, buffer, capacity, out length)));
        }

        /// <summary>Frees it now.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            Rules.Dispose();
        }

        [DataContract]
        private sealed class Request
        {
            [DataMember(Name = "view")] internal View View { get; set; }
            [DataMember(Name = "legal", EmitDefaultValue = false)] internal string[] Legal { get; set; }
            [DataMember(Name = "seed", EmitDefaultValue = false)] internal string Seed { get; set; }
            [DataMember(Name = "game_seed", EmitDefaultValue = false)] internal string GameSeed { get; set; }
        }
    }
}
