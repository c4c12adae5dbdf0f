module.exports = require('porchlight/shared/jest/preset');
