import json

rows = json.loads(input())
while True:
    gone = set()
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            if tile and row[c : c + 3] == [tile] * 3:
                gone.update((r, c + step) for step in range(3))
            if tile and [below[c] for below in rows[r : r + 3]] == [tile] * 3:
                gone.update((r + step, c) for step in range(3))
    if not gone:
        break
    for c in range(len(rows[0])):
        tiles = [row[c] for r, row in enumerate(rows) if (r, c) not in gone]
        for row, tile in zip(rows, [0] * (len(rows) - len(tiles)) + tiles):
            row[c] = tile
print(rows)
