export * from './common';
export { scanMany } from './relaxed-many';
export { scan, scanRows } from './relaxed-scan';
