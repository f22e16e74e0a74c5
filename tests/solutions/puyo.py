rows = [list(input().strip()) for _ in range(12)]


def fall():
    for c in range(6):
        tiles = [row[c] for row in rows if row[c] != "."]
        for row, tile in zip(rows, ["."] * (12 - len(tiles)) + tiles):
            row[c] = tile


def group_at(r, c):
    group = [(r, c)]
    for y, x in group:
        for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= near[0] < 12 and 0 <= near[1] < 6 and near not in group and rows[near[0]][near[1]] == rows[r][c]:
                group.append(near)
    return group


rounds = 0
while True:
    groups = 0
    for r in range(12):
        for c in range(6):
            group = group_at(r, c) if rows[r][c] != "." else []
            if len(group) >= 4:
                groups += 1
                for y, x in group:
                    rows[y][x] = "."
    if groups == 0:
        break
    rounds += 1
    fall()
print(rounds)
