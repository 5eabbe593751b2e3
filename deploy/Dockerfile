# Debian rather than Alpine: the library that locks the data folder has no musl build.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-slim
WORKDIR /opt/postern
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --omit=dev /packed/postern-*.tgz && npm cache clean --force
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data PATH=/opt/postern/node_modules/.bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["postern", "serve"]
