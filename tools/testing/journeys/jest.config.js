module.exports = { ...require('@porchlight/shared/jest-preset'), testMatch: ['**/*.journey.ts'] };
