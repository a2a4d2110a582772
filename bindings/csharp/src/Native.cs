using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Halfcourt
{
    /// <summary>An hc_handle. It has 64 bits, as a pointer has on every system that the library is built for.</summary>
    internal sealed class Handle : SafeHandle
    {
        internal static readonly Handle None = new Handle();

        public Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.hc_free(handle) == Status.Ok;
    }

    /// <summary>The C library. halfcourt.h is the contract.</summary>
    internal static class Native
    {
        private const string Library = "halfcourt";
        private const int FirstCapacity = 1 << 15;

        internal delegate Status Writer(byte[] buffer, ulong capacity, out ulong length);

        internal static void Check(Status status)
        {
            if (status == Status.Ok) return;
            string message = Marshal.PtrToStringUTF8(hc_last_error());
            throw status == Status.IllegalAction ? new IllegalActionException(message) : new HalfcourtException(status, message);
        }

        /// <summary>Calls a function that ends in (buffer, capacity, length).</summary>
        internal static string Read(Writer write)
        {
            for (ulong capacity = FirstCapacity; ;)
            {
                var buffer = new byte[capacity];
                Status status = write(buffer, capacity, out ulong length);
                if (status != Status.BadSize)
                {
                    Check(status);
                    return Encoding.UTF8.GetString(buffer, 0, (int)length);
                }
                capacity = 2 * length;
            }
        }

        internal static byte[] Text(string text)
        {
            if (text == null) return null;
            if (text.Contains("\0")) throw new HalfcourtException(Status.BadInput, "the text holds a zero character");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        // As a string, the marshaller would free the library's own memory.
        [DllImport(Library)] private static extern IntPtr hc_last_error();
        [DllImport(Library)] internal static extern Status hc_free(IntPtr handle);

        [DllImport(Library)] internal static extern Status hc_rules_load(byte[] nameOrPath, out Handle rules);
        [DllImport(Library)] internal static extern Status hc_rules_parse(byte[] yaml, out Handle rules);
        [DllImport(Library)] internal static extern Status hc_rules_matchup(Handle rules, byte[] home, byte[] away, out Handle matchup);
        [DllImport(Library)] internal static extern Status hc_rules_describe(Handle rules, [Out] byte[] buffer, ulong capacity, out ulong length);

        [DllImport(Library)] internal static extern Status hc_bot_load(byte[] specifier, Handle rules, out Handle bot);
        [DllImport(Library)] internal static extern Status hc_bot_parse(byte[] data, ulong size, float temperature, out Handle bot);
        [DllImport(Library)] internal static extern Status hc_bot_rules(Handle bot, out Handle rules);
        [DllImport(Library)] internal static extern Status hc_bot_describe(Handle bot, [Out] byte[] buffer, ulong capacity, out ulong length);
        [DllImport(Library)] internal static extern Status hc_bot_decide(Handle bot, byte[] request, [Out] byte[] buffer, ulong capacity, out ulong length);

        [DllImport(Library)] internal static extern Status hc_table_new(Handle rules, ulong seed, byte[] position, out Handle table);
        [DllImport(Library)] internal static extern Status hc_table_open(byte[] data, ulong size, out Handle table);
        [DllImport(Library)] internal static extern Status hc_table_rules(Handle table, out Handle matchup);
        [DllImport(Library)] internal static extern Status hc_table_turn(Handle table, out Seat mover, out bool over);
        [DllImport(Library)] internal static extern Status hc_table_seat(Handle table, Seat seat, ulong since, [Out] byte[] buffer, ulong capacity, out ulong length);
        [DllImport(Library)] internal static extern Status hc_table_act(Handle table, Seat seat, byte[] action);
        [DllImport(Library)] internal static extern Status hc_table_bot_act(Handle table, Handle bot);
        [DllImport(Library)] internal static extern Status hc_table_hint(Handle table, Seat seat, Handle bot, [Out] byte[] buffer, ulong capacity, out ulong length);
        [DllImport(Library)] internal static extern Status hc_table_save(Handle table, [Out] byte[] buffer, ulong capacity, out ulong length);
        [DllImport(Library)] internal static extern Status hc_table_replay(Handle table, [Out] byte[] buffer, ulong capacity, out ulong length);
    }
}
