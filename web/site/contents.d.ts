// web/build writes this module.
export const WEIGHTS: { game: string; name: string; path: string; bytes: number; unpackedBytes: number }[];
