"""OpenSpiel's C++ MCTSBot: reads `best ultimate <milliseconds> [moves…]`, answers `<move> <simulations>`."""

import sys

import pyspiel

GAME: pyspiel.Game = pyspiel.load_game("ultimate_tic_tac_toe")


def chooses_board(state: pyspiel.State) -> bool:
    """With a free choice of board, choosing it is an action of its own."""
    return "Choose" in state.action_to_string(state.legal_actions()[0])


def search(state: pyspiel.State, seconds: float, seed: int) -> tuple[int, int]:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(GAME, evaluator, 2**0.5, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds)
    root = bot.mcts_search(state)
    return root.best_child().action, root.explore_count


def answer(line: str, seed: int) -> str:
    milliseconds, *moves = (int(word) for word in line.split()[2:])
    state = GAME.new_initial_state()
    board = 0
    for move in moves:
        if chooses_board(state):
            state.apply_action(move // 10 - 1)
        board = move % 10 - 1
        state.apply_action(board)

    # The two actions of a free move share its time.
    seconds, earlier = milliseconds / 1000, 0
    if chooses_board(state):
        seconds /= 2
        board, earlier = search(state, seconds, seed)
        state.apply_action(board)
    cell, simulations = search(state, seconds, seed)
    return f"{board + 1}{cell + 1} {earlier + simulations}"


for number, question in enumerate(sys.stdin):
    print(answer(question, number), flush=True)
