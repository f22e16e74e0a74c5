with open("mooyomooyo.in") as source:
    n, k = map(int, source.readline().split())
    rows = [list(source.readline().strip()) for _ in range(n)]


def fall():
    for c in range(10):
        tiles = [row[c] for row in rows if row[c] != "0"]
        for row, tile in zip(rows, ["0"] * (n - len(tiles)) + tiles):
            row[c] = tile


def group_at(r, c, seen):
    group = [(r, c)]
    seen.add((r, c))
    for y, x in group:
        for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= near[0] < n and 0 <= near[1] < 10 and near not in seen and rows[near[0]][near[1]] == rows[r][c]:
                seen.add(near)
                group.append(near)
    return group


changed = True
while changed:
    changed = False
    seen = set()
    for r in range(n):
        for c in range(10):
            group = group_at(r, c, seen) if rows[r][c] != "0" and (r, c) not in seen else []
            if len(group) >= k:
                changed = True
                for y, x in group:
                    rows[y][x] = "0"
    fall()
print("\n".join("".join(row) for row in rows), file=open("mooyomooyo.out", "w"))
