"""A signature's JSON, which has the keys of practice.yaml. One that is not set is left out."""

from pydantic import BaseModel, Field


class Parameter(BaseModel):
    name: str
    type: str
    node_of: str = Field("", description="It is one of the nodes of this parameter.")
    cycle_of: str = Field("", description="It says where the last node of this list links.")


class Method(BaseModel):
    name: str
    parameters: list[Parameter]
    returns: str


class FunctionSignature(Method):
    result: str = Field("", description="The answer is this parameter, after the call.")
    node_of: str = Field("", description="It returns one of the nodes of this parameter.")


class ClassSignature(BaseModel):
    name: str = Field(alias="class")
    constructor: list[Parameter]
    methods: list[Method]
