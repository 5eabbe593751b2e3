// Does with today's packages whatever the release's declarations allowed. It is compiled, never run.
import type * as oldFirebase from './old/guards/firebase.js';
import type * as oldGuards from './old/guards/index.js';
import type { Procedures } from './old/sdk/generated/api.js';
import type * as oldSdk from './old/sdk/index.js';
import type * as firebase from './today/guards/firebase.js';
import type * as guards from './today/guards/index.js';
import type * as sdk from './today/sdk/index.js';

type Fits<Value extends Expected, Expected> = Value;
type None<Names extends never> = Names;

type Keys<Value> = Value extends object ? keyof Value : never;
type Field<Value, Key> = Value extends object ? Value[Key & keyof Value] : never;
type Arguments<Value> = Value extends (...args: infer List) => unknown
  ? List
  : Value extends new (
        ...args: infer List
      ) => unknown
    ? List
    : never;
type Place = '0' | '1' | '2' | '3';

/** Assignability overlooks an optional field or parameter that is gone, but a caller who passes it does not. */
type Lost<Old, Now, Path extends string = '', Depth extends 0[] = []> = Depth['length'] extends 4
  ? never
  : unknown extends Now
    ? never
    :
        | {
            [Key in Keys<Old> & string]: Key extends Keys<Now>
              ? Lost<Field<Old, Key>, Field<Now, Key>, `${Path}.${Key}`, [...Depth, 0]>
              : `${Path}.${Key}`;
          }[Keys<Old> & string]
        | {
            [At in Keys<Arguments<Old>> & Place]: At extends Keys<Arguments<Now>>
              ? Lost<Field<Arguments<Old>, At>, Field<Arguments<Now>, At>, `${Path}(${At})`, [...Depth, 0]>
              : `${Path}(${At})`;
          }[Keys<Arguments<Old>> & Place];

export type Values = [
  Fits<typeof guards, typeof oldGuards>,
  Fits<typeof firebase, typeof oldFirebase>,
  Fits<typeof sdk, typeof oldSdk>,
  None<Lost<typeof oldGuards, typeof guards>>,
  None<Lost<typeof oldFirebase, typeof firebase>>,
  None<Lost<typeof oldSdk, typeof sdk>>,
  // The compiler is lenient with a constructor's parameters.
  Fits<Arguments<typeof oldGuards.GuardError>, Arguments<typeof guards.GuardError>>,
  Fits<Arguments<typeof oldSdk.PosternError>, Arguments<typeof sdk.PosternError>>,
];

type Context = { request: oldGuards.GuardRequest; tenant: string };
type User = { id: string };

/** What a program makes, and hands to the package. It may get wider. */
interface Made {
  ClientKeyOptions: [oldGuards.ClientKeyOptions, guards.ClientKeyOptions];
  LimiterOptions: [oldGuards.LimiterOptions, guards.LimiterOptions];
  GuardContext: [oldGuards.GuardContext, guards.GuardContext];
  SignedInContext: [oldGuards.SignedInContext, guards.SignedInContext];
  GuardEventHook: [oldGuards.GuardEventHook, guards.GuardEventHook];
  FirebaseConnection: [oldFirebase.FirebaseConnection, firebase.FirebaseConnection];
  FirebaseSessionOptions: [
    oldFirebase.FirebaseSessionOptions<Context, User>,
    firebase.FirebaseSessionOptions<Context, User>,
  ];
  ClientOptions: [oldSdk.ClientOptions, sdk.ClientOptions];
  CallOptions: [oldSdk.CallOptions, sdk.CallOptions];
}

/** What a program gets from the package. It may gain members. */
interface Received {
  ServiceCredential: [oldGuards.ServiceCredential, guards.ServiceCredential];
  SessionCredential: [oldGuards.SessionCredential, guards.SessionCredential];
  FirebaseCredential: [oldFirebase.FirebaseCredential, firebase.FirebaseCredential];
  GuardErrorData: [oldGuards.GuardErrorData, guards.GuardErrorData];
  GuardErrorShape: [oldGuards.GuardErrorShape, guards.GuardErrorShape];
  GuardDescription: [oldGuards.GuardDescription, guards.GuardDescription];
  Postern: [oldSdk.Postern, sdk.Postern];
}

/** What a program may both make and read, such as a limiter of its own. It may gain only optional members. */
interface Both {
  Authenticator: [oldGuards.Authenticator<Context>, guards.Authenticator<Context>];
  ClientKey: [oldGuards.ClientKey, guards.ClientKey];
  Decision: [oldGuards.Decision, guards.Decision];
  ErrorCode: [oldSdk.ErrorCode, sdk.ErrorCode];
  ErrorReason: [oldSdk.ErrorReason, sdk.ErrorReason];
  Grant: [oldGuards.Grant, guards.Grant];
  Guard: [oldGuards.Guard<Context, User, string>, guards.Guard<Context, User, string>];
  GuardEvent: [oldGuards.GuardEvent, guards.GuardEvent];
  GuardReason: [oldGuards.GuardReason, guards.GuardReason];
  GuardRequest: [oldGuards.GuardRequest, guards.GuardRequest];
  Identity: [oldGuards.Identity<User>, guards.Identity<User>];
  Level: [oldGuards.Level, guards.Level];
  Limiter: [oldGuards.Limiter, guards.Limiter];
  Link: [oldGuards.Link, guards.Link];
  Policy: [oldGuards.Policy, guards.Policy];
  Rate: [oldGuards.Rate, guards.Rate];
  RequestHeaders: [oldGuards.RequestHeaders, guards.RequestHeaders];
  ServiceKey: [oldGuards.ServiceKey<User>, guards.ServiceKey<User>];
}

type Inputs = { [Path in keyof Procedures]: [oldSdk.Input<Path>, sdk.Input<Path>] };
type Outputs = { [Path in keyof Procedures]: [oldSdk.Output<Path>, sdk.Output<Path>] };

type Side<Pairs, Index extends 0 | 1> = { [Name in keyof Pairs]: Pairs[Name][Index & keyof Pairs[Name]] };
type Old<Pairs> = Side<Pairs, 0>;
type Now<Pairs> = Side<Pairs, 1>;

export type Types = [
  Fits<Old<Made & Both & Inputs>, Now<Made & Both & Inputs>>,
  Fits<Now<Received & Both & Outputs>, Old<Received & Both & Outputs>>,
  None<Lost<Old<Made & Received & Both>, Now<Made & Received & Both>>>,
];
