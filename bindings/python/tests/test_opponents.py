import copy
import pickle

import numpy as np
import pytest
from support import TESTDATA, counting, first_legal, plain, play_on

import halfcourt

GREEDY = "hard,temperature=0"


def greedy_network(obs, mask, bot=[]):  # noqa: B006
    bot[:] = bot or [halfcourt.load_bot("hard")]
    return bot[0].forward(obs, mask)[0].argmax(axis=1)


def greedy_views(views, mask, bot=[]):  # noqa: B006
    bot[:] = bot or [halfcourt.load_bot(GREEDY)]
    return [bot[0].rules.action_index(bot[0].decide(view)["action"]) for view in views]


def run(envs, steps, seed=3):
    seen = [] if seed is None else [plain(envs.reset(seed=seed))]
    for _ in range(steps):
        obs, *outcome, infos = envs.step(envs.random_actions())
        seen.append(plain([obs, *outcome, infos["seat"], infos["action_mask"], infos.get("final_info")]))
    return seen


@pytest.mark.parametrize("observation", ["flat", "named"])
def test_a_policy_in_the_single_env_plays_the_game_of_the_bot_that_it_copies(observation):
    games = []
    for opponent in GREEDY, halfcourt.Agent(greedy_network, observation="flat"):
        env = halfcourt.GymEnv(opponent=opponent, reward="points", observation=observation)
        games.append([plain(env.reset(seed=4)), play_on(env)])
    assert games[0] == games[1] and any(step[1] < 0 for step in games[0][1])


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
@pytest.mark.parametrize("policy", [greedy_network, halfcourt.Agent(greedy_views, observation="view")])
def test_a_policy_in_the_vector_env_plays_the_games_of_the_bot_that_it_copies(mode, policy):
    options = {"reward": "points", "autoreset_mode": mode, "max_steps": 30}
    ours, bots = (run(halfcourt.VectorEnv(6, opponent=rival, **options), 70) for rival in (policy, GREEDY))
    assert ours == bots


def test_an_opponent_is_asked_in_batches():
    sizes = []
    halfcourt.VectorEnv(64, opponent=lambda obs, mask: sizes.append(len(obs)) or first_legal(obs, mask)).reset(seed=1)
    assert max(sizes) > 16


def test_each_game_of_a_vector_has_a_state_of_its_own():
    states = []

    def reset(rules):
        states.append([])
        return states[-1]

    def act(views, mask, memories):
        for view, memory in zip(views, memories, strict=True):
            memory.append((view["seat"], view["period"]))
        return mask.argmax(axis=1), memories

    envs = halfcourt.VectorEnv(4, opponent=halfcourt.Agent(act, reset=reset, observation="view"), rules="mini")
    envs.reset(seed=1)
    ended = 0
    while ended < 10:
        ended += envs.step(envs.random_actions())[2].sum()
    assert ended <= len(states) <= ended + 4
    assert all(memory == sorted(memory) and len(dict(memory)) == 1 for memory in states)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_takes_the_opponents_memory_along(clone):
    env, envs = halfcourt.GymEnv(opponent=counting), halfcourt.VectorEnv(3, opponent=counting)
    env.reset(seed=1)
    play_on(env, 20), run(envs, 20)
    assert play_on(clone(env), 50) == play_on(env, 50)
    assert run(clone(envs), 50, None) == run(envs, 50, None)


def test_pickles_of_version_1_go_on_as_their_games_did():
    old_env, old_envs = pickle.loads((TESTDATA / "opponent1.pickle").read_bytes())
    env = halfcourt.GymEnv(opponent=counting, rules="mini")
    envs = halfcourt.VectorEnv(2, opponent=counting, rules="mini", positions=[None, {"game_clock": 20}])
    env.reset(seed=1)
    play_on(env, 9), run(envs, 9)
    assert play_on(old_env, 30) == play_on(env, 30) and run(old_envs, 30, None) == run(envs, 30, None)


@pytest.mark.parametrize("make", [halfcourt.GymEnv, lambda **options: halfcourt.VectorEnv(8, **options)])
def test_an_opponents_illegal_action_is_not_blamed_on_the_caller(make):
    env = make(opponent=lambda obs, mask: mask.argmin(axis=1), on_illegal="random")
    with pytest.raises(RuntimeError, match="the opponent failed"):
        env.reset(seed=1)
        for _ in range(20):
            env.step(env.action_masks().argmax(axis=-1))
    with pytest.raises(Exception, match="call reset"):
        env.action_masks()


def test_policies_are_rated_against_each_other_as_their_bots_are():
    viewer = halfcourt.Agent(greedy_views, observation="view")
    named = halfcourt.Agent(lambda obs, mask: first_legal(obs["court"], mask), observation="named")
    assert halfcourt.evaluate(greedy_network, viewer, games=4) == halfcourt.evaluate(GREEDY, GREEDY, games=4)
    assert halfcourt.evaluate(named, greedy_network, games=4) == halfcourt.evaluate(first_legal, GREEDY, games=4)
    assert halfcourt.evaluate("scripted", greedy_network, games=4) == halfcourt.evaluate("scripted", GREEDY, games=4)


def test_a_policy_with_memory_is_rated_the_same_at_any_batch_size():
    resets = []
    agent = halfcourt.Agent(counting.act, reset=lambda rules: resets.append(rules.name) or 0)
    results = [halfcourt.evaluate(agent, "random", games=12, rules="mini", batch_size=size) for size in (1, 4)]
    assert results[0] == results[1] and resets == ["mini"] * 24


def test_a_policy_with_a_reset_must_return_its_states():
    with pytest.raises(TypeError, match=r"\(actions, states\)"):
        halfcourt.evaluate(halfcourt.Agent(lambda obs, mask, states: np.zeros(1, int), reset=repr), games=2)
