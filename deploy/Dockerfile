# Build from the repository's root: docker build --file deploy/Dockerfile --tag brandwright .
# Running it needs PUBLIC_URL, the address that users type.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node tools/release.mjs /brandwright.tar.gz \
  && mkdir /release \
  && tar -xzf /brandwright.tar.gz -C /release --strip-components 1
WORKDIR /release
RUN npm ci --omit=dev --workspace=services/standalone --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /release .
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 4200
ENTRYPOINT ["node", "tools/start.mjs"]
CMD ["standalone"]
