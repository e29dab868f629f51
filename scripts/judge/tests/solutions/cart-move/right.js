// eslint-disable-next-line no-unused-vars -- The judge calls it.
function solution(maze) {
  // Cells are numbered in rows of 5.
  const cells = maze.flatMap((row) => [...row, 5, 5, 5, 5].slice(0, 5));
  const options = (way, goal) => {
    const at = way[0];
    if (cells[at] === goal) return [at];
    return [at + 1, at - 1, at + 5, at - 5].filter((to) => cells[to] < 5 && !way.includes(to));
  };
  let round = [[[cells.indexOf(1)], [cells.indexOf(2)]]];
  for (let turns = 0; round.length > 0; turns++) {
    if (round.some(([red, blue]) => cells[red[0]] === 3 && cells[blue[0]] === 4)) return turns;
    round = round.flatMap(([red, blue]) =>
      options(red, 3).flatMap((r) =>
        options(blue, 4)
          .filter((b) => r !== b && (r !== blue[0] || b !== red[0]))
          .map((b) => [[r, ...red], [b, ...blue]])
      )
    );
  }
  return 0;
}
