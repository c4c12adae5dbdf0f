// Serves one function of a bundle as Cloud Functions does, and reports its port to the parent.
const express = require('express');

const [bundle] = process.argv.slice(2);
const cloudFunction = require(bundle)[process.env.FUNCTION_TARGET];
const verify = (request, _response, rawBody) => Object.assign(request, { rawBody });

const server = express()
  .use(express.json({ verify }), express.urlencoded({ verify }), cloudFunction)
  .listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
