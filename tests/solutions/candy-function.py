class Solution:
    def candyCrush(self, board: List[List[int]]) -> List[List[int]]:
        gone = set()
        for r, c in product(range(len(board)), range(len(board[0]))):
            tile = board[r][c]
            if tile and board[r][c : c + 3] == [tile] * 3:
                gone.update((r, c + step) for step in range(3))
            if tile and [below[c] for below in board[r : r + 3]] == [tile] * 3:
                gone.update((r + step, c) for step in range(3))
        for c in range(len(board[0])):
            tiles = collections.deque(row[c] for r, row in enumerate(board) if (r, c) not in gone)
            for row in reversed(board):
                row[c] = tiles.pop() if tiles else 0
        return self.candyCrush(board) if gone else board
