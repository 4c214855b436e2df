export { refresh, refreshed } from './cache';
export { ApiError, call, type CallOptions, type CallResult } from './call';
export { changeBoard, fetchOffered } from './change-board';
export { createLoader } from './loader';
export { request } from './request';
export { onUnauthorized } from './unauthorized';
export { uploadFile, type UploadOptions } from './upload-file';
export { useAction, type Action } from './use-action';
export { callQuery, replaceResult, useCall, usePagedCall } from './use-call';
