using System;

namespace Halfcourt
{
    /// <summary>How a call to the engine went.</summary>
    public enum Status
    {
        /// <summary>It worked.</summary>
        Ok,
        /// <summary>A mistake in a file, a name, a View or a number.</summary>
        BadInput,
        /// <summary>The engine does not know the object.</summary>
        BadHandle,
        /// <summary>A buffer has the wrong size.</summary>
        BadSize,
        /// <summary>The rules do not allow the action now.</summary>
        IllegalAction,
        /// <summary>A call at the wrong time, such as after the game, or a bot that failed.</summary>
        Failed,
        /// <summary>The process was forked after the engine was loaded.</summary>
        Forked,
    }

    /// <summary>The engine refused a call, which then changed no game. The message names the cause.</summary>
    public class HalfcourtException : Exception
    {
        internal HalfcourtException(Status status, string message) : base(message) => Status = status;

        /// <summary>The kind of cause.</summary>
        public Status Status { get; }
    }

    /// <summary>The rules do not allow the action now. The message says why, in words for the player.</summary>
    public sealed class IllegalActionException : HalfcourtException
    {
        internal IllegalActionException(string message) : base(Status.IllegalAction, message) { }
    }
}
