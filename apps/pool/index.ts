export type { PoolOptions } from "./job-pool.js";
export { createPool, type Pool } from "./pool.js";
