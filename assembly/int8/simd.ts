export * from './common';
export { scanMany } from './simd-many';
export { scan, scanRows } from './simd-scan';
