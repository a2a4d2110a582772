// Checks the package from outside. It prints "checked", or throws.
using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Halfcourt;

internal static class Checks
{
    private static void Main()
    {
        ViewsCarryAllThatABotReads();
        AViewOfOurOwnIsAnswered();
        MistakesAreExceptions();
        ThreadsAndCollectionsDoNoHarm();
        Console.WriteLine("checked");
    }

    private static void Require(bool fact, string what)
    {
        if (!fact) throw new InvalidOperationException("not so: " + what);
    }

    private static void Refused<T>(string words, Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error)
        {
            Require(error.Message.Contains(words), $"\"{error.Message}\" holds \"{words}\"");
            return;
        }
        Require(false, "a call is refused with " + words);
    }

    private static void ViewsCarryAllThatABotReads()
    {
        var bot = Bot.Load("pro", Rules.Load("league"));
        var game = new Game(bot.Rules, 1);
        for (int step = 0; !game.Over; step++)
        {
            Decision inside = game.Hint(bot), outside = bot.Decide(View.FromJson(game.View(game.Mover).ToJson()), 1);
            Require(inside.WinChance == outside.WinChance && inside.Probabilities.SequenceEqual(outside.Probabilities), "a typed View loses nothing");
            game.Act(inside.Probabilities.Keys.ElementAt(step * 7 % inside.Probabilities.Count));
            if (step == 50) game = Game.Restore(game.Save());
        }
        State end = game.State(Seat.Away);
        Require(end.View.Phase == Phase.Over && end.Legal.Length == 0 && end.Events.Length == end.Next, "the game is over");
        Require(end.Events.Where(e => e.Seat == Seat.Away && e.Kind == "shot").Any(e => e.Hex != null && e.Face > 0), "shots are typed");
        Require(game.Rules.Description.Teams.Any(team => team.Name == end.View.Teams[0].Name), "the team is described");
    }

    private static Team Lineup(params int[] hexes) => new Team
    {
        Score = 50,
        Offense = "Post",
        Defense = "Man",
        Players = new[] { "Point Guard", "Shooting Guard", "Small Forward", "Power Forward", "Center" }
            .Select((name, slot) => new Player { Name = name, Hex = new Hex(hexes[2 * slot], hexes[2 * slot + 1]) }).ToArray(),
    };

    private static void AViewOfOurOwnIsAnswered()
    {
        var view = new View
        {
            Phase = Phase.Offense,
            Ball = 5,
            Period = 4,
            GameClock = 1,
            ShotClock = 1,
            Hand = new string[0],
            Teams = new[] { Lineup(10, 8, 11, 3, 13, 15, 14, 0, 12, 10), Lineup(11, 7, 13, 5, 13, 11, 14, 4, 13, 9) },
        };
        Bot bot = Bot.FromBytes(File.ReadAllBytes("bot/model.safetensors")), pro = Bot.Load("pro,temperature=0");
        Require(pro.Decide(view).Action == "Shoot", "pro takes the last shot");
        Require(pro.Decide(view, legal: new[] { "Pass:1" }).Action == "Pass:1", "it keeps to the given actions");
        Require(bot.Name.Contains("level=4") && bot.Team != null && pro.Team == null, "a bundle keeps its options");
        view.Ball = 9;
        Refused<HalfcourtException>("ball", () => pro.Decide(view));
    }

    private static void MistakesAreExceptions()
    {
        var game = new Game(Rules.Parse("extends: mini\nname: Café"), position: "period: 1");
        Require(game.Rules.Description.Name == "Café", "text is UTF-8");
        Refused<HalfcourtException>("hard", () => Bot.Load("hrad"));
        Refused<HalfcourtException>("Café", () => game.BotAct(Bot.Load("scripted")));
        Refused<IllegalActionException>("", () => game.Act("upkeep:done"));
        Refused<HalfcourtException>("not over", () => game.Replay());
        Refused<HalfcourtException>("zero character", () => Rules.Load("mini\0"));
        Refused<HalfcourtException>("no Phase", () => View.FromJson("{\"phase\": \"lunch\"}"));
        game.Dispose();
        game.Dispose();
        Refused<ObjectDisposedException>("", () => game.Legal());
    }

    // Go and .NET both rely on signals: for collections, and for a null reference.
    private static void ThreadsAndCollectionsDoNoHarm()
    {
        var bot = Bot.Load("pro", Rules.Load("mini"));
        var replays = new string[32];
        Parallel.For(0, replays.Length, i =>
        {
            var game = new Game(bot.Rules, 7);
            while (!game.Over) game.BotAct(bot);
            Refused<NullReferenceException>("", () => game.State(Seat.Home).Forfeit.Trim());
            GC.Collect();
            replays[i] = game.Replay();
        });
        Require(replays.Distinct().Count() == 1, "one seed gives one game");
    }
}
