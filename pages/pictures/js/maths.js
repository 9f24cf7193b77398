// The only maths in the browser: what must change on every frame. Tests hold it against `core`.

/** @typedef {{bias: number, weight: number}} Line */
/** @typedef {{x: number[], y: number[]}} Points */

/** @param {Line} line @param {number} x */
export function predict(line, x) {
  return line.bias + line.weight * x;
}

/** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @returns {Line} */
export function lineThrough(x1, y1, x2, y2) {
  const weight = (y2 - y1) / (x2 - x1);
  return { bias: y1 - weight * x1, weight };
}

/**
 * The RMSE over all rows, ‖R·(θ, −1)‖, with R from `Summary.loss_factor`.
 * @param {number[][]} factor @param {number[]} theta bias first
 */
export function rmseAt(factor, theta) {
  let total = 0;
  for (const row of factor) {
    let term = -row[theta.length];
    for (let j = 0; j < theta.length; j++) term += row[j] * theta[j];
    total += term * term;
  }
  return Math.sqrt(total);
}

/** @param {Points} points @param {Line} line */
export function errors({ x, y }, line) {
  let squared = 0;
  let absolute = 0;
  for (let i = 0; i < x.length; i++) {
    const residual = y[i] - predict(line, x[i]);
    squared += residual * residual;
    absolute += Math.abs(residual);
  }
  return { rmse: Math.sqrt(squared / x.length), mae: absolute / x.length };
}

/** The least-squares line; level when x never varies. @param {Points} points @returns {Line} */
export function bestLine({ x, y }) {
  const meanX = x.reduce((sum, value) => sum + value) / x.length;
  const meanY = y.reduce((sum, value) => sum + value) / y.length;
  let together = 0;
  let spread = 0;
  for (let i = 0; i < x.length; i++) {
    together += (x[i] - meanX) * (y[i] - meanY);
    spread += (x[i] - meanX) ** 2;
  }
  const weight = x.every((value) => value === x[0]) ? 0 : together / spread;
  return { bias: meanY - weight * meanX, weight };
}

/** The Gaussian log-likelihood of n residuals. @param {number} rmse @param {number} n @param {number} sigma */
export function logLikelihood(rmse, n, sigma) {
  return -n * (Math.log(sigma * Math.sqrt(2 * Math.PI)) + (rmse / sigma) ** 2 / 2);
}

/** @param {number} residual @param {number} sigma */
export function density(residual, sigma) {
  return Math.exp(logLikelihood(residual, 1, sigma));
}
