import base from '../../vitest.config.js';

export default { test: { ...base.test, include: ['tests/firefox/*.test.js'], exclude: [] } };
