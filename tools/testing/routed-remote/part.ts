// A remote that uses the router as an application would. Tests put it in the place of Alexa's.
export default {
  screens: {
    device: { paths: ['/alexa/device/:id'] },
    rooms: { paths: ['/alexa/rooms/*'] },
  },
  inputs: () => ({ paths: [] }),
  content: async () => ({ files: new Map(), pages: ['/alexa/device/lamp', '/alexa/rooms/hall'] }),
};
