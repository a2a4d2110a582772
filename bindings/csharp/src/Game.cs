using System;
using System.Collections.Generic;
using System.Text;

namespace Halfcourt
{
    /// <summary>One game. A seat often moves twice in a row, so go by Mover. Calls from several threads take turns.</summary>
    public sealed class Game : IDisposable
    {
        private readonly Handle table;

        /// <summary>Starts a game.</summary>
        /// <param name="rules">The ruleset, such as a bot's.</param>
        /// <param name="seed">Fixes the cards, the dice and the bots' choices. By default it is random.</param>
        /// <param name="home">The home team. For null the ruleset's plays, or else the seed draws one.</param>
        /// <param name="away">The away team, such as a bot's.</param>
        /// <param name="position">A written position to start from, in YAML or JSON.</param>
        public Game(Rules rules, ulong? seed = null, string home = null, string away = null, string position = null)
            : this(Start(rules ?? throw new ArgumentNullException(nameof(rules)), seed, home, away, position)) { }

        private Game(Handle table)
        {
            this.table = table;
            Native.Check(Native.hc_table_rules(table, out Handle matchup));
            Rules = new Rules(matchup);
        }

        /// <summary>The ruleset with this game's teams in the seats, which is disposed with the game.</summary>
        public Rules Rules { get; }

        /// <summary>The seat whose decision it is.</summary>
        public Seat Mover
        {
            get
            {
                Native.Check(Native.hc_table_turn(table, out Seat mover, out bool _));
                return mover;
            }
        }

        /// <summary>Whether the game has ended.</summary>
        public bool Over
        {
            get
            {
                Native.Check(Native.hc_table_turn(table, out Seat _, out bool over));
                return over;
            }
        }

        /// <summary>Goes on from what Save returned, here or in JavaScript.</summary>
        public static Game Restore(string saved)
        {
            byte[] data = Encoding.UTF8.GetBytes(saved);
            Native.Check(Native.hc_table_open(data, (ulong)data.Length, out Handle table));
            return new Game(table);
        }

        /// <summary>All that a seat may know, leaving out the first events. Pass the last state's Next for only newer ones.</summary>
        public State State(Seat seat, int since = 0) => Json<State>.Read(StateJson(seat, since));

        /// <summary>The state with all the keys of the HTTP API, such as the box score and the parts of each roll.</summary>
        public string StateJson(Seat seat, int since = 0) => ReadState(seat, checked((ulong)since));

        /// <summary>The position as a seat sees it.</summary>
        public View View(Seat seat) => WithoutEvents(seat).View;

        /// <summary>The actions of the seat to move.</summary>
        public IReadOnlyList<GameAction> Legal() => WithoutEvents(Mover).Legal;

        /// <summary>A seat's points.</summary>
        public int Score(Seat seat) => View(seat).Teams[(int)seat].Score;

        /// <summary>Plays an action for the seat to move.</summary>
        public void Act(GameAction action) => Act(action?.Name);

        /// <summary>Plays an action by its name, such as "Pass:3".</summary>
        public void Act(string action) => Native.Check(Native.hc_table_act(table, Mover, Native.Text(action)));

        /// <summary>Lets a bot make one decision for the seat to move.</summary>
        public void BotAct(Bot bot) => Native.Check(Native.hc_table_bot_act(table, bot?.Handle));

        /// <summary>A bot's likeliest action for the seat to move. It plays nothing.</summary>
        public Decision Hint(Bot bot) => Json<Decision>.Read(Native.Read(
            (byte[] buffer, ulong capacity, out ulong length) => Native.hc_table_hint(table, Mover, bot?.Handle, buffer, capacity, out length)));

        /// <summary>The game so far, with its ruleset. It gives away both hands.</summary>
        public string Save() => Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_table_save(table, buffer, capacity, out length));

        /// <summary>The finished game, as the text of a file for halfcourt replay.</summary>
        public string Replay() => Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_table_replay(table, buffer, capacity, out length));

        /// <summary>Frees it now.</summary>
        public void Dispose()
        {
            table.Dispose();
            Rules.Dispose();
        }

        private State WithoutEvents(Seat seat) => Json<State>.Read(ReadState(seat, ulong.MaxValue));

        private string ReadState(Seat seat, ulong since) =>
            Native.Read((byte[] buffer, ulong capacity, out ulong length) => Native.hc_table_seat(table, seat, since, buffer, capacity, out length));

        private static Handle Start(Rules rules, ulong? seed, string home, string away, string position)
        {
            ulong drawn = seed ?? BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0);
            using (Rules matchup = rules.Matchup(home, away))
            {
                Native.Check(Native.hc_table_new(matchup.Handle, drawn, Native.Text(position), out Handle table));
                return table;
            }
        }
    }
}
