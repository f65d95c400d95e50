// Sends a gump to one player through libgump, as an update where the client allows it.
// Add this file to a shard, and put libgump.so (or gump.dll) where the runtime finds it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace LibGump
{
    /// <summary>A faulty layout, or a gump too large to send.</summary>
    public sealed class GumpException : Exception
    {
        public GumpException(string message) : base(message) { }
    }

    /// <summary>What one player has of one gump. Use each view from one thread at a time.</summary>
    public sealed class GumpView : IDisposable
    {
        private readonly uint serial, id;
        private readonly bool orion, compress;
        private Native.Gump shown; // null while the player has none
        private bool everShown;

        // Orion answers each copy that it opened exactly once: when the player or we close it.
        private int unanswered;

        /// <param name="orion">Whether the client answered <see cref="Probe"/>.</param>
        /// <param name="compress">Whether the client reads 0xDD.</param>
        public GumpView(int serial, int id, bool orion, bool compress = true)
        {
            this.serial = unchecked((uint)serial);
            this.id = unchecked((uint)id);
            this.orion = orion;
            this.compress = compress;
        }

        /// <summary>The packet that asks whether a client is Orion.</summary>
        public static byte[] Probe()
        {
            return Write(Native.gump_encode_probe);
        }

        /// <summary>
        /// The packets to send, in order: none, an update, or the whole gump after any close.
        /// After an exception the view is as it was.
        /// </summary>
        public byte[][] Show(int x, int y, string layout, IList<string> texts)
        {
            var header = new Native.Header { Serial = serial, Id = id, X = x, Y = y };
            Native.Gump next = Native.gump_new(header);
            try
            {
                if (next.IsInvalid)
                    throw new GumpException("out of memory");
                Fill(next, layout, texts ?? new string[0]);
                byte[][] packets = Update(next) ?? Open(next);
                Native.Gump previous = shown;
                shown = next;
                next = previous;
                return packets;
            }
            finally
            {
                next?.Dispose();
            }
        }

        /// <summary>
        /// Call this for each response (0xB1) with the view's serial and id. Ignore the response
        /// if it returns false: it is for a copy that has since been closed or replaced.
        /// </summary>
        public bool Answered()
        {
            unanswered = orion ? Math.Max(unanswered - 1, 0) : 0;
            if (shown == null || unanswered > 0)
                return false;
            Dispose();
            return true;
        }

        /// <summary>The packet that closes the gump.</summary>
        public byte[] Close()
        {
            byte[] packet = ClosePacket();
            Dispose();
            return packet;
        }

        /// <summary>Frees the copy of what the player has.</summary>
        public void Dispose()
        {
            shown?.Dispose();
            shown = null;
        }

        private void Fill(Native.Gump gump, string layout, IList<string> texts)
        {
            var pins = new GCHandle[texts.Count];
            var pointers = new IntPtr[texts.Count];
            var error = new byte[Native.ErrorSize];
            try
            {
                for (int i = 0; i < pins.Length; i++)
                {
                    pins[i] = GCHandle.Alloc(Utf8(texts[i]), GCHandleType.Pinned);
                    pointers[i] = pins[i].AddrOfPinnedObject();
                }
                var count = (UIntPtr)pointers.Length;
                Check(Native.gump_add_layout(gump, Utf8(layout), pointers, count, error), error);
                if (orion)
                    Check(Native.gump_mark(gump, Native.OrionProfile, error), error);
            }
            finally
            {
                foreach (GCHandle pin in pins)
                    if (pin.IsAllocated)
                        pin.Free();
            }
        }

        // Null if the gump must be sent whole.
        private byte[][] Update(Native.Gump next)
        {
            if (shown == null)
                return null;
            if (Native.gump_equal(shown, next))
                return new byte[0][];
            if (!orion)
                return null;
            byte[] update = Write((ref Native.Buffer output, byte[] error) =>
                Native.gump_diff(shown, next, Native.OrionProfile, compress, ref output, error) !=
                Native.DiffFailed);
            return update.Length > 0 ? new[] { update } : null;
        }

        private byte[][] Open(Native.Gump next)
        {
            byte[] open = Write((ref Native.Buffer output, byte[] error) =>
                Native.gump_encode(next, compress, ref output, error));
            // Other clients' answers do not tell us reliably that the gump is gone.
            bool mayBeOpen = orion ? shown != null : everShown;
            byte[][] packets = mayBeOpen ? new[] { ClosePacket(), open } : new[] { open };
            everShown = true;
            unanswered++;
            return packets;
        }

        private byte[] ClosePacket()
        {
            return Write((ref Native.Buffer output, byte[] error) =>
                Native.gump_encode_close(id, 0, ref output, error));
        }

        private delegate bool Writer(ref Native.Buffer output, byte[] error);

        private static byte[] Write(Writer writer)
        {
            var output = new Native.Buffer();
            var error = new byte[Native.ErrorSize];
            try
            {
                Check(writer(ref output, error), error);
                var bytes = new byte[(int)output.Size];
                if (bytes.Length > 0)
                    Marshal.Copy(output.Data, bytes, 0, bytes.Length);
                return bytes;
            }
            finally
            {
                Native.gump_buffer_free(ref output);
            }
        }

        private static void Check(bool ok, byte[] error)
        {
            if (!ok)
                throw new GumpException(
                    Encoding.ASCII.GetString(error, 0, Array.IndexOf(error, (byte)0)));
        }

        private static byte[] Utf8(string text)
        {
            return Encoding.UTF8.GetBytes(text + "\0");
        }
    }

    // The parts of gump.h that the view needs.
    internal static class Native
    {
        public const int ErrorSize = 200, OrionProfile = 0, DiffFailed = 0;
        private const string Library = "gump";
        private const CallingConvention C = CallingConvention.Cdecl;

        [StructLayout(LayoutKind.Sequential)]
        public struct Header
        {
            public uint Serial, Id;
            public int X, Y;
            public byte NoClose, NoDispose, NoMove, NoResize;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Buffer
        {
            public IntPtr Data;
            public UIntPtr Size, Capacity;
            public byte Failed;
        }

        public sealed class Gump : SafeHandle
        {
            public Gump() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                gump_free(handle);
                return true;
            }
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern Gump gump_new(Header header);

        [DllImport(Library, CallingConvention = C)]
        private static extern void gump_free(IntPtr gump);

        [DllImport(Library, CallingConvention = C)]
        public static extern void gump_buffer_free(ref Buffer buffer);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_add_layout(
            Gump gump, byte[] layout, IntPtr[] texts, UIntPtr count, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_mark(Gump gump, int profile, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_equal(Gump a, Gump b);

        [DllImport(Library, CallingConvention = C)]
        public static extern int gump_diff(
            Gump before, Gump after, int profile, [MarshalAs(UnmanagedType.I1)] bool compress,
            ref Buffer output, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_encode(
            Gump gump, [MarshalAs(UnmanagedType.I1)] bool compress, ref Buffer output,
            [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_encode_close(
            uint id, uint button, ref Buffer output, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool gump_encode_probe(ref Buffer output, [Out] byte[] error);
    }
}
