// Run by tests/e2e/gump.test.js, against the installed shared library.
using System;
using System.Linq;
using System.Text;
using LibGump;

static class GumpViewTest
{
    const string Layout = "{ page 0 }{ text 20 15 1152 0 }{ button 5 5 247 248 1 0 7 }";

    static void Expect<T>(T actual, T expected)
    {
        if (!Equals(actual, expected))
            throw new Exception($"expected {expected}, got {actual}");
    }

    static string Latin1(byte[] bytes) => new string(bytes.Select(b => (char)b).ToArray());

    static string Show(GumpView view, string text, string layout = Layout) =>
        string.Join(" ", view.Show(50, 60, layout, new[] { text }).Select(packet =>
            packet[0] != 0xBF ? $"{packet[0]:X}" : packet[3] == 0xFA ? "update" : "close"));

    static void OrionGetsUpdatesWhileTheGumpIsOpen()
    {
        var view = new GumpView(1, -2, orion: true);
        Expect(Show(view, "a"), "DD");
        Expect(Show(view, "a"), "");
        Expect(Show(view, null), "update");
        Expect(Show(view, "b", Layout + "{ htmlgump 0 0 9 9 0 0 0 }"), "close DD");
        Expect(view.Answered(), false); // its answer to our close
        Expect(Show(view, "b", "{ nomove }" + Layout + "{ htmlgump 0 0 9 9 0 0 0 }"), "update");
        Expect(view.Answered(), true);
        Expect(view.Answered(), false);
        Expect(Show(view, "b"), "DD");
        Expect(BitConverter.ToString(view.Close()), "BF-00-0D-00-04-FF-FF-FF-FE-00-00-00-00");
        Expect(Show(view, "b"), "DD");
        Expect(view.Answered(), false);
        Expect(view.Answered(), true);
    }

    static void OtherClientsGetWholeGumpsWithoutSerials()
    {
        var view = new GumpView(1, 2, orion: false, compress: false);
        Expect(Latin1(view.Show(0, 0, Layout, null)[0]).Contains("serial"), false);
        Expect(Show(view, "a"), "close B0");
        Expect(Show(view, "a"), "");
        Expect(view.Answered(), true);
        Expect(Show(view, "a"), "close B0");
    }

    static void TextArrivesWholeAndAFaultChangesNothing()
    {
        var view = new GumpView(1, 2, orion: true, compress: false);
        Show(view, "a");
        try
        {
            Show(view, "b", "{ text one }");
            Expect("no exception", "an exception");
        }
        catch (GumpException e)
        {
            Expect(e.Message, "line 1: { text one }: \"one\" is not a number");
        }
        Expect(Show(view, "a"), "");
        string update = Latin1(view.Show(50, 60, Layout, new[] { "é🐉" })[0]);
        string text = Latin1(Encoding.BigEndianUnicode.GetBytes("é🐉\0"));
        Expect(update.Substring(28), "text 1 - - - - - 1\0" + text);
    }

    static void Main()
    {
        Expect(BitConverter.ToString(GumpView.Probe()), "BF-00-07-FA-CE-00-34");
        OrionGetsUpdatesWhileTheGumpIsOpen();
        OtherClientsGetWholeGumpsWithoutSerials();
        TextArrivesWholeAndAFaultChangesNothing();
        Console.WriteLine("passed");
    }
}
